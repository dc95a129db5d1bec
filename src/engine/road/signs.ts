import FlatQueue from "flatqueue";
import { linksAt, linksToward } from "../map/cell";
import type { At } from "../map/data";
import { directionTo, distanceBetween, keyOf, neighbourOf } from "../map/geometry";
import type { TravelMap } from "../map/travel-map";
import type { Path, RuleSet } from "../rules/schema";
import { EPSILON } from "../rules/units";

/** Keeps a sign quick to read on a map that is all roads. */
const MAX_CELLS_SURVEYED = 2000;
const TOWNS_PER_ARM = 2;

export interface Roads {
  map: TravelMap;
  rules: RuleSet;
}

export interface Town {
  name: string;
  /** By road. */
  miles: number;
}

/** One arm of a signpost. Its direction is an index, as in the map's geometry. */
export interface Arm {
  direction: number;
  towns: Town[];
}

type Wanted = (path: Path) => boolean;

/** Nobody signs a river, or a trail that is hard to follow. */
const isWay: Wanted = (path) => !path.boatsOnly && !path.mustNavigate;

function exits({ map, rules }: Roads, at: At, wanted: Wanted): number[] {
  const links = linksAt(map, at).filter(
    ({ kind, hidden }) => !hidden && rules.paths[kind] && wanted(rules.paths[kind]),
  );
  return [...new Set(links.map(({ direction }) => direction))];
}

function settlementsAt(map: TravelMap, at: At): string[] {
  return map.placesAt(at).flatMap(({ kind, hidden, name }) => (kind === "settlement" && !hidden ? name : []));
}

export function stepMiles(map: TravelMap, from: At, to: At): number {
  return distanceBetween(map.layout, from, to) * map.hexMiles;
}

/** The known settlements that can be reached by leaving a cell in these directions, nearest first. */
function* townsFrom(roads: Roads, start: At, directions: number[], wanted: Wanted): Generator<Town & { arm: number }> {
  const { map } = roads;
  const seen = new Set([keyOf(start)]);
  const queue = new FlatQueue<{ at: At; miles: number; arm: number }>();
  const leave = (from: At, direction: number, milesSoFar: number, arm: number): void => {
    const at = neighbourOf(map.layout, from, direction);
    const miles = milesSoFar + stepMiles(map, from, at);
    if (!seen.has(keyOf(at))) queue.push({ at, miles, arm }, miles);
  };
  for (const direction of directions) leave(start, direction, 0, direction);
  for (let next = queue.pop(); next && seen.size < MAX_CELLS_SURVEYED; next = queue.pop()) {
    const { at, miles, arm } = next;
    if (seen.has(keyOf(at))) continue;
    seen.add(keyOf(at));
    for (const name of settlementsAt(map, at)) if (name !== "") yield { name, miles, arm };
    for (const direction of exits(roads, at, wanted)) leave(at, direction, miles, arm);
  }
}

/** The signpost at a settlement or a junction with a road. It has no arms where none stands. */
export function signpostAt(roads: Roads, at: At): Arm[] {
  const directions = exits(roads, at, isWay);
  const isSigned = directions.length > 2 || settlementsAt(roads.map, at).length > 0;
  if (!isSigned || exits(roads, at, (path) => path.signposts).length === 0) return [];
  const arms = directions.map((direction): Arm => ({ direction, towns: [] }));
  for (const { name, miles, arm } of townsFrom(roads, at, directions, isWay)) {
    const towns = arms[directions.indexOf(arm)]?.towns ?? [];
    if (towns.length < TOWNS_PER_ARM) towns.push({ name, miles });
  }
  return arms.filter(({ towns }) => towns.length > 0);
}

/** The settlement at one end of a step, or the nearest beyond it: on the paved road itself, if it leads to one. */
function townBeyond(roads: Roads, end: At, otherEnd: At): Town | undefined {
  const name = settlementsAt(roads.map, end).find(Boolean);
  if (name) return { name, miles: 0 };
  const back = directionTo(roads.map.layout, end, otherEnd);
  for (const wanted of [(path: Path): boolean => path.milestones, isWay]) {
    const onward = exits(roads, end, wanted).filter((direction) => direction !== back);
    const [town] = townsFrom(roads, end, onward, wanted);
    if (town) return { name: town.name, miles: town.miles };
  }
  return undefined;
}

/** Part of a step between two cells' centres, in miles from the first. */
export interface Span {
  from: At;
  to: At;
  startMiles: number;
  endMiles: number;
}

export interface Milestone {
  last?: Town;
  next?: Town;
}

/** The last milestone on a span. They count up from the settlement behind or, with none, down to the one ahead. */
export function milestoneOn(roads: Roads, { from, to, startMiles, endMiles }: Span): Milestone | undefined {
  const { map, rules } = roads;
  const links = linksToward(map, from, directionTo(map.layout, from, to));
  if (!links.some(({ kind, hidden }) => !hidden && rules.paths[kind]?.milestones)) return undefined;
  const [behind, ahead] = [townBeyond(roads, from, to), townBeyond(roads, to, from)];
  const milesToGo = ahead ? ahead.miles + stepMiles(map, from, to) : Infinity;
  if (!behind && !ahead) return undefined;

  const { milestoneMiles } = map.settings;
  const zeroMiles = behind ? -behind.miles : milesToGo;
  const miles = zeroMiles + Math.floor((endMiles - zeroMiles) / milestoneMiles + EPSILON) * milestoneMiles;
  if (miles < startMiles + EPSILON || miles > milesToGo - EPSILON) return undefined;
  return {
    ...(behind && { last: { name: behind.name, miles: behind.miles + miles } }),
    ...(ahead && { next: { name: ahead.name, miles: milesToGo - miles } }),
  };
}
