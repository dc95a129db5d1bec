import type { Data } from "../../core/environment";
import { Roll } from "../../core/roll";
import { DND5E, exhaustionDisabled, isLegacy } from "./config";

export const isImmune = (actor: Data, status: string): boolean =>
  [...(actor.system.traits?.ci.value ?? [])].includes(status);

const feltLevel = (actor: Data): number =>
  isImmune(actor, "exhaustion") || exhaustionDisabled() ? 0 : (actor.system.attributes?.exhaustion ?? 0);

export function hasConditionEffect(actor: Data, effect: string): boolean {
  return [...(DND5E.conditionEffects[effect] ?? [])].some((cause) => {
    const [status, level] = cause.split("-");
    if (level) return isLegacy() && feltLevel(actor) >= Number(level);
    return actor.statuses.has(status) && !isImmune(actor, status);
  });
}

/** What exhaustion takes off rolls, or off speed in feet, under the modern rules. */
export const modernPenalty = (actor: Data, kind: "rolls" | "speed"): number =>
  isLegacy() ? 0 : feltLevel(actor) * (DND5E.conditionTypes.exhaustion?.reduction?.[kind] ?? 0);

/** A formula's value. One with dice or a fault in it counts as 0. */
export function simplifyBonus(formula: unknown, data: Data = {}): number {
  try {
    return formula ? new Roll(String(formula), data).evaluateSync().total! : 0;
  } catch {
    return 0;
  }
}
