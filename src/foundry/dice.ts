import type { Answer, Roll as EngineRoll } from "../engine/journey/rolls";
import { currentSystem } from "../systems";
import { hasMethod, valueAt } from "../systems/fields";
import { actorByUuid } from "./actors";

interface DiceSoNice {
  showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<boolean>;
}

/** Throws the dice on every screen. Nothing waits for them to land, and a fault of theirs stops no journey. */
function showDice(roll: Roll): void {
  const dice3d = valueAt(game, "dice3d");
  if (!hasMethod<DiceSoNice>(dice3d, "showForRoll")) return;
  Promise.resolve()
    .then(() => dice3d.showForRoll(roll, game.user, true))
    .catch(console.error);
}

/** Foundry's dice, or the system's own roll for a test. null: it was cancelled, or its actor is gone. */
export async function rollInWorld(roll: EngineRoll): Promise<Answer | null> {
  if (roll.kind === "test") {
    const actor = actorByUuid(roll.travellerId);
    return actor && currentSystem().roll(actor, { ...roll, show: roll.secret ? undefined : showDice });
  }
  // Plain dice decide what the party cannot know, such as an encounter, so they are never shown.
  const { total } = await new Roll(`${roll.count}d${roll.faces}`).evaluate({ allowInteractive: false });
  return { total, passed: true };
}
