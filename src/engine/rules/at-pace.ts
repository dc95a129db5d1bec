import type { RuleSet } from "./schema";

const known = new WeakMap<RuleSet, Map<string, RuleSet>>();

/**
 * The rules to price a route by, for a party that means to go at `pace`. Routes are priced at the usual pace, which
 * matters only where terrain limits it. The same arguments give the same object, which route searches are cached by.
 */
export function rulesAtPace(rules: RuleSet, pace: string): RuleSet {
  const defaultPace = rules.paces[pace]?.burst?.of ?? pace;
  const limits = Object.values(rules.terrains).some(({ maxPace }) => maxPace !== undefined);
  if (!limits || defaultPace === rules.defaultPace || !(defaultPace in rules.paces)) return rules;
  const byPace = known.get(rules) ?? new Map<string, RuleSet>();
  const priced = byPace.get(defaultPace) ?? { ...rules, defaultPace };
  known.set(rules, byPace.set(defaultPace, priced));
  return priced;
}
