import { exhaustionTrack } from "../../engine/rules/exhaustion";
import type { SystemAdapter } from "../adapter";
import { setDead } from "../statuses";
import { setExhaustion } from "./exhaustion";
import { roll } from "./rolls";
import { currentSetup } from "./setup";
import { readSheet } from "./sheet";

/** For any game system without an adapter of its own. It goes by what the GM has set up. */
export const generic: SystemAdapter = {
  primaryParty: () => null,
  members: () => null,
  read: (actor) => readSheet(actor, currentSetup()),
  // What a level does is the system's business, so none is assumed to slow or kill.
  exhaustionTrack: () => exhaustionTrack(currentSetup().exhaustionLevels, false),
  setExhaustion: async (actor, level) => setExhaustion(actor, level, currentSetup()),
  setDead,
  roll: async (actor, request) => roll(actor, request, currentSetup()),
};
