import { lookUp } from "./look-up";
import type { Condition, RuleSet } from "./schema";

/** Conditions and a path that the engine adds by itself. */
export const DARKNESS = "poor-visibility";
export const LEADING_MOUNT = "leading-mount";
export const RIVER_CROSSING = "river-crossing";
export const TRACKLESS = "trackless";

export interface Ground {
  terrain: string;
  path: string;
  conditions?: readonly string[] | undefined;
}

/** What a stretch of ground does to a party, before its pace is counted. */
export interface Going {
  /** The surface's multiplier and all the conditions'. */
  factor: number;
  surfaceFactor: number;
  /** The conditions that count, each once. */
  conditions: { id: string; factor: number }[];
  navigationDC: number;
  mustNavigate: boolean;
  forageDC: number;
  /** Who can go here. A path over water is a bridge. */
  passage: "land" | "boat" | "none";
}

/** Drops repeats, and all but the worst of each group. */
function conditionsThatCount(rules: RuleSet, ids: readonly string[]): [string, Condition][] {
  const worst = new Map<string, [string, Condition]>();
  for (const id of ids) {
    const condition = lookUp(rules.conditions, id, "condition");
    const key = condition.group === undefined ? id : `group:${condition.group}`;
    if (condition.factor < (worst.get(key)?.[1].factor ?? Infinity)) worst.set(key, [id, condition]);
  }
  return [...worst.values()];
}

export function goingOn(rules: RuleSet, ground: Ground): Going {
  const terrain = lookUp(rules.terrains, ground.terrain, "terrain");
  const path = lookUp(rules.paths, ground.path, "path");
  const conditions = conditionsThatCount(rules, ground.conditions ?? []);
  const afloat = path.boatsOnly || (terrain.passage === "boat" && path.column === "trackless");
  const surfaceFactor = (afloat ? undefined : path.factor) ?? terrain[path.column];
  const going: Going = {
    factor: surfaceFactor,
    surfaceFactor,
    conditions: conditions.map(([id, { factor }]) => ({ id, factor })),
    navigationDC: (path.ownNavigationDC ?? terrain.navigationDC) + path.navigationDC,
    mustNavigate: path.mustNavigate,
    forageDC: terrain.forageDC,
    passage: terrain.passage === "none" ? "none" : afloat ? "boat" : "land",
  };
  for (const [, condition] of conditions) {
    going.factor *= condition.factor;
    going.navigationDC += condition.navigationDC;
    going.forageDC += condition.forageDC;
  }
  return going;
}
