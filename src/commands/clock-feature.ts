import { toWorldSeconds } from "../foundry/clock";
import type { Feature } from "./feature";

/** The world's clock follows the party, but not through hours that it has already passed. */
export const clockFeature: Feature = {
  changes({ survey }) {
    const after = toWorldSeconds(survey.party.progress.state.clockHours);
    const before = game.time.worldTime;
    return after > before ? [{ kind: "clock", before, after }] : [];
  },
};
