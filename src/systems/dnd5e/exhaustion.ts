import {
  effectsAt,
  exhaustionTrack,
  FIFTH_EDITION_EXHAUSTION,
  type ExhaustionTrack,
} from "../../engine/rules/exhaustion";
import { listAt, numberAt, updateFields } from "../fields";
import { exhaustionNotSet, settle } from "../settle";

export const EXHAUSTION_PATH = "system.attributes.exhaustion";

/** The prepared level, which comes from an active effect rather than from the stored field. */
export function exhaustionOf(actor: Actor): number {
  return numberAt(actor, EXHAUSTION_PATH) ?? 0;
}

export function conditionImmunities(actor: Actor): unknown[] {
  return listAt(actor.system, "traits.ci.value");
}

export function isImmune(actor: Actor): boolean {
  return numberAt(actor, EXHAUSTION_PATH) === undefined || conditionImmunities(actor).includes("exhaustion");
}

/** A setting of 6.x, with which levels cost nothing, never kill and do not heal. */
function isAutomationOff(): boolean {
  return game.settings.settings.has("dnd5e.disableExhaustion") && game.settings.get("dnd5e", "disableExhaustion");
}

export function cannotRecover(actor: Actor): boolean {
  return isAutomationOff() || actor.statuses.has("malnutrition") || actor.statuses.has("dehydration");
}

/** Modules change the number of levels and their cost through the system's configuration. */
function configured(path: string): number | undefined {
  return numberAt(CONFIG, `DND5E.conditionTypes.exhaustion.${path}`);
}

function highestLevel(): number {
  return configured("levels") ?? 6;
}

function isLegacy(): boolean {
  return game.settings.get("dnd5e", "rulesVersion") === "legacy";
}

/** What a level adds to every d20 test. */
export function rollPenalty(level: number): number {
  return isLegacy() || isAutomationOff() ? 0 : 0 - level * (configured("reduction.rolls") ?? 0);
}

export function currentTrack(): ExhaustionTrack {
  if (isAutomationOff()) return exhaustionTrack(highestLevel(), false);
  if (isLegacy())
    return exhaustionTrack(highestLevel(), true, (level) => effectsAt(FIFTH_EDITION_EXHAUSTION[2014], level));
  return exhaustionTrack(highestLevel(), true, (level) => ({
    speedLossFeet: level * (configured("reduction.speed") ?? 0),
    saveBonus: rollPenalty(level),
    checkBonus: rollPenalty(level),
  }));
}

export async function setExhaustion(actor: Actor, wanted: number): Promise<void> {
  const level = Math.max(0, Math.min(wanted, highestLevel()));
  const current = exhaustionOf(actor);
  if (level === current) return;
  // The system would let the write through.
  if (level > current && isImmune(actor)) throw exhaustionNotSet(actor, level);

  const stored = (): number | undefined => numberAt(actor._source, EXHAUSTION_PATH);
  // A stale field that already holds the level would make the update a no-op, and the effect would not follow.
  if (stored() === level) await updateFields(actor, { [EXHAUSTION_PATH]: current });
  await updateFields(actor, { [EXHAUSTION_PATH]: level });
  const tookEffect = stored() === level && (await settle(() => exhaustionOf(actor) === level));
  if (!tookEffect) throw exhaustionNotSet(actor, level);
}
