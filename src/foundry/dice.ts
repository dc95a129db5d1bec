import type { Answer, Roll as EngineRoll } from "../engine/journey/rolls";
import { currentSystem } from "../systems";
import { actorByUuid } from "./actors";

/** Foundry's dice, or the system's own roll for a test. null: it was cancelled, or its actor is gone. */
export async function rollInWorld(roll: EngineRoll): Promise<Answer | null> {
  if (roll.kind === "test") {
    const actor = actorByUuid(roll.travellerId);
    return actor && currentSystem().roll(actor, roll);
  }
  const { total } = await new Roll(`${roll.count}d${roll.faces}`).evaluate({ allowInteractive: false });
  return { total, passed: true };
}
