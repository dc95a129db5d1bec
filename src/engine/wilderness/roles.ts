import type { Setting } from "../journey/play";
import type { Test } from "../journey/rolls";
import type { Traveller } from "../journey/traveller";
import type { Edge, RuleSet } from "../rules/schema";

/** What advantage is worth when comparing two travellers, as in a passive score. */
const EDGE_POINTS = 5;

export const CALLED_CHECKS = ["perception", "stealth", "tracking"] as const;
export type CalledCheck = (typeof CALLED_CHECKS)[number];

type Cast = Pick<Setting, "travellers" | "wilderness">;

function standing({ aptitudes }: Traveller, test: Test): number {
  const { bonus = 0, advantage = false, disadvantage = false } = aptitudes[test] ?? {};
  return bonus + EDGE_POINTS * (Number(advantage) - Number(disadvantage));
}

/** Of equals, the first. Animals and vehicles take no role. */
export function bestAt(travellers: readonly Traveller[], test: Test): Traveller | undefined {
  let best: Traveller | undefined;
  for (const traveller of travellers) {
    if (traveller.kind === "person" && (!best || standing(traveller, test) > standing(best, test))) best = traveller;
  }
  return best;
}

export function navigatorOf({ travellers, wilderness }: Cast): Traveller | undefined {
  return travellers.find(({ id }) => id === wilderness?.roles?.navigatorId) ?? bestAt(travellers, "survival");
}

export function lookoutOf({ travellers, wilderness }: Cast): Traveller | undefined {
  return travellers.find(({ id }) => id === wilderness?.roles?.lookoutId) ?? bestAt(travellers, "perception");
}

/** An empty list is the GM's word that nobody forages. */
export function foragersOf({ travellers, wilderness }: Cast): Traveller[] {
  const ids = wilderness?.roles?.foragerIds;
  const named = travellers.filter(({ id }) => ids?.includes(id));
  const best = named.length > 0 || ids?.length === 0 ? undefined : bestAt(travellers, "survival");
  return best ? [best] : named;
}

/** What a pace does to a check that the GM calls for. Pursuers are hindered only if the party hides its tracks. */
export function edgeOfCall(
  rules: RuleSet,
  { pace, check, hidingTracks }: { pace: string; check: CalledCheck; hidingTracks: boolean },
): Edge | "impossible" | undefined {
  const edge = rules.paces[pace]?.checks[check];
  return check === "tracking" && edge === "disadvantage" && !hidingTracks ? undefined : edge;
}
