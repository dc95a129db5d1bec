import { lookUp } from "./look-up";
import type { Condition, Path, RuleSet, Terrain } from "./schema";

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
  /** The quickest pace that can be kept here. */
  maxPace: string | undefined;
}

/** The ground as these rules can read it. With no stand-in it is unchanged, and what they lack is refused. */
export function knownGround({ standIn, terrains, paths, conditions }: RuleSet, ground: Ground): Ground {
  if (standIn === undefined) return ground;
  return {
    terrain: Object.hasOwn(terrains, ground.terrain) ? ground.terrain : standIn,
    path: Object.hasOwn(paths, ground.path) ? ground.path : TRACKLESS,
    conditions: ground.conditions?.filter((id) => Object.hasOwn(conditions, id)),
  };
}

export function speedOf({ paces }: RuleSet, pace: string | undefined): number {
  return (pace === undefined ? undefined : paces[pace]?.speed) ?? Infinity;
}

function maxPaceOn(rules: RuleSet, { maxPace }: Terrain, { raisesPace }: Path): string | undefined {
  if (maxPace === undefined || !raisesPace) return maxPace;
  return Object.entries(rules.paces)
    .filter(([, { speed, burst }]) => !burst && speed > speedOf(rules, maxPace))
    .sort(([, a], [, b]) => a.speed - b.speed)[0]?.[0];
}

/** The share of its usual day's distance that a party keeps where it may go no quicker than `maxPace`. */
export function shareUnder(rules: RuleSet, maxPace: string | undefined): number {
  const perDay = (id: string): number => rules.paces[id]?.perDay ?? speedOf(rules, id) * rules.forcedMarch.afterHours;
  return maxPace === undefined ? 1 : Math.min(1, perDay(maxPace) / perDay(rules.defaultPace));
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

export function goingOn(rules: RuleSet, given: Ground): Going {
  const ground = knownGround(rules, given);
  const terrain = lookUp(rules.terrains, ground.terrain, "terrain");
  const path = lookUp(rules.paths, ground.path, "path");
  const conditions = conditionsThatCount(rules, ground.conditions ?? []);
  const afloat = path.boatsOnly || (terrain.passage === "boat" && path.column === "trackless");
  const surfaceFactor = (afloat ? undefined : path.factor) ?? terrain[path.column];
  const going: Going = {
    factor: surfaceFactor,
    surfaceFactor,
    conditions: [],
    navigationDC: (path.ownNavigationDC ?? terrain.navigationDC) + path.navigationDC,
    mustNavigate: path.mustNavigate,
    forageDC: terrain.forageDC,
    passage: terrain.passage === "none" ? "none" : afloat ? "boat" : "land",
    maxPace: afloat ? undefined : maxPaceOn(rules, terrain, path),
  };
  for (const [id, condition] of conditions) {
    const factor = rules.worstOnly ? Math.min(1, condition.factor / going.factor) : condition.factor;
    going.conditions.push({ id, factor });
    going.factor *= factor;
    going.navigationDC += condition.navigationDC;
    going.forageDC += condition.forageDC;
  }
  return going;
}
