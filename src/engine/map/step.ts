import { Refusal } from "../refusal";
import { goingOn, type Ground, RIVER_CROSSING, shareUnder, TRACKLESS } from "../rules/ground";
import { lookUp } from "../rules/look-up";
import type { RuleSet } from "../rules/schema";
import { RULE_SETS } from "../rules/sets";
import { EPSILON } from "../rules/units";
import { linksAt, linksToward } from "./cell";
import type { At } from "./data";
import { directionTo, distanceBetween } from "./geometry";
import type { Land, TravelMap } from "./travel-map";

/** How a party gets about. */
export interface Means {
  /** A rule set, or the id of one that is built in. By default, `watches`. */
  rules?: RuleSet | string | undefined;
  /** A boat keeps to water and rivers. */
  afloat?: boolean | undefined;
  /** Whether paths that are yet to be discovered may be taken. */
  hiddenPaths?: boolean | undefined;
}

export interface Leg extends Ground {
  conditions: readonly string[];
  miles: number;
}

export function rulesOf({ rules = "watches" }: Means): RuleSet {
  return typeof rules === "string" ? lookUp(RULE_SETS, rules, "rules") : rules;
}

/** The miles of highway that take as long as a mile of this ground. Infinite where the party cannot go. */
export function effortPerMile(ground: Ground, means: Means): number {
  const rules = rulesOf(means);
  const { passage, factor, maxPace } = goingOn(rules, ground);
  return passage === (means.afloat ? "boat" : "land") ? 1 / (factor * shareUnder(rules, maxPace)) : Infinity;
}

export function isRiver(rules: RuleSet, kind: string): boolean {
  return rules.standIn === undefined
    ? lookUp(rules.paths, kind, "path").boatsOnly
    : rules.paths[kind]?.boatsOnly === true;
}

export function hasRiver(map: TravelMap, at: At, rules: RuleSet): boolean {
  return linksAt(map, at).some(({ kind }) => isRiver(rules, kind));
}

/** The ground away from any path. Whoever walks has to ford a river there. */
export function openGround(land: Land, river: boolean, means: Means): Omit<Leg, "miles"> {
  const fords = river && !means.afloat && !land.conditions.includes(RIVER_CROSSING);
  const conditions = fords ? [...land.conditions, RIVER_CROSSING] : land.conditions;
  return { terrain: land.terrain, path: TRACKLESS, conditions };
}

/** The kinds of path among `links` that the party may take, in the rule set's order. */
export function usableKinds(links: readonly { kind: string; hidden: boolean }[], means: Means): string[] {
  const rules = rulesOf(means);
  const usable = links.filter(
    ({ kind, hidden }) => isRiver(rules, kind) === Boolean(means.afloat) && (!hidden || means.hiddenPaths),
  );
  return Object.keys(rules.paths).filter((id) => id !== TRACKLESS && usable.some(({ kind }) => kind === id));
}

/** The quickest of some paths over the given lands; of equals, the first. */
export function bestPath(kinds: readonly string[], lands: readonly Land[], means: Means): string | undefined {
  let best: string | undefined;
  let least = Infinity;
  for (const path of kinds) {
    const effort = lands.reduce((sum, land) => sum + effortPerMile({ ...land, path }, means), 0);
    if (effort < least - EPSILON) [best, least] = [path, effort];
  }
  return best;
}

/** A step runs from centre to centre, half in each cell. Null if the party cannot take it, or it leaves the map. */
export function legsOfStep(map: TravelMap, from: At, to: At, means: Means = {}): [Leg, Leg] | null {
  const direction = directionTo(map.layout, from, to);
  if (direction < 0) throw new Refusal("not-neighbours", { from: JSON.stringify(from), to: JSON.stringify(to) });
  const [here, there] = [map.landAt(from), map.landAt(to)];
  if (!here || !there) return null;
  const miles = (distanceBetween(map.layout, from, to) * map.hexMiles) / 2;
  const path = bestPath(usableKinds(linksToward(map, from, direction), means), [here, there], means);
  const half = (at: At, land: Land): Leg =>
    path === undefined
      ? { ...openGround(land, hasRiver(map, at, rulesOf(means)), means), miles }
      : { ...land, path, miles };
  const legs: [Leg, Leg] = [half(from, here), half(to, there)];
  return legs.every((leg) => effortPerMile(leg, means) < Infinity) ? legs : null;
}

/** The ground for a party that stands in a cell: the best path that touches it, or else open country. */
export function groundIn(map: TravelMap, at: At, means: Means = {}): Omit<Leg, "miles"> | undefined {
  const land = map.landAt(at);
  if (!land) return undefined;
  const path = bestPath(usableKinds(linksAt(map, at), means), [land], means);
  return path === undefined ? openGround(land, hasRiver(map, at, rulesOf(means)), means) : { ...land, path };
}
