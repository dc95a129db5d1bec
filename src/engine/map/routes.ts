import { goingOn, TRACKLESS } from "../rules/ground";
import { lookUp } from "../rules/look-up";
import type { RuleSet } from "../rules/schema";
import { type Preferences, StepCosts } from "./costs";
import type { At } from "./data";
import { Search } from "./search";
import { effortPerMile, groundIn, type Leg, legsOfStep, type Means, rulesOf } from "./step";
import type { TravelMap } from "./travel-map";

export interface Trip extends Means, Preferences {
  from: At;
  to: At;
}

export interface Route {
  through: At[];
  /** The miles of highway that would take as long. */
  effort: number;
}

export type Obstacle =
  /** The destination is off the map; is ground that nothing crosses; is water, on foot; or is dry land, afloat. */
  | "off-map"
  | "impassable"
  | "water"
  | "dry-land"
  /** The party stands where it cannot travel: in water on foot, say. */
  | "stranded"
  /** Both ends are good, and nothing joins them. */
  | "cut-off";

interface Kept {
  rules: RuleSet;
  way: string;
  revision: number;
  search: Search;
}

/** One for the route under the pointer, and one for the shading of ranges. */
const SEARCHES_KEPT = 2;
const searches = new WeakMap<TravelMap, Kept[]>();

function searchOn(map: TravelMap, trip: Means & Preferences): Search {
  const rules = rulesOf(trip);
  const { afloat = false, hiddenPaths = false, keepToRoads = false, avoid = [] } = trip;
  const way = `${Number(afloat) + 2 * Number(hiddenPaths) + 4 * Number(keepToRoads)}${avoid.join()}`;
  const kept = searches.get(map) ?? [];
  const found = kept.find((one) => one.revision === map.revision && one.rules === rules && one.way === way);
  if (found) return found.search;
  if (rules.standIn === undefined) for (const terrain of avoid) lookUp(rules.terrains, terrain, "terrain");
  const search = new Search(map, new StepCosts(map, { rules, afloat, hiddenPaths, keepToRoads, avoid }));
  const current = kept.filter(({ revision }) => revision === map.revision);
  searches.set(map, [{ rules, way, revision: map.revision, search }, ...current].slice(0, SEARCHES_KEPT));
  return search;
}

/** The two legs of each step along neighbouring cells, or null if the party cannot take one of them. */
export function legsAlong(map: TravelMap, through: readonly At[], means: Means = {}): Leg[] | null {
  const legs: Leg[] = [];
  for (const [index, to] of through.slice(1).entries()) {
    const step = legsOfStep(map, through[index] ?? to, to, means);
    if (!step) return null;
    legs.push(...step);
  }
  return legs;
}

/** The quickest route, or null if there is none. Asking again from the same origin is nearly free. */
export function findRoute(map: TravelMap, trip: Trip): Route | null {
  map.require(trip.from, "from");
  map.require(trip.to, "to");
  const found = searchOn(map, trip).route(map.indexOf(trip.from), map.indexOf(trip.to));
  if (!found) return null;
  const through = found.indices.map((index) => map.atIndex(index));
  if (!trip.keepToRoads && !trip.avoid?.length) return { through, effort: found.cost };
  // The search's cost counts the party's reluctance too.
  const legs = legsAlong(map, through, trip) ?? [];
  return { through, effort: legs.reduce((sum, leg) => sum + leg.miles * effortPerMile(leg, trip), 0) };
}

/** Does a share of the search for a route, so that a long one can span frames. Says whether it is done. */
export function approachRoute(map: TravelMap, trip: Trip, cells: number): boolean {
  return searchOn(map, trip).approach(map.indexOf(trip.from), map.indexOf(trip.to), cells);
}

function obstacleIn(map: TravelMap, at: At, means: Means): Obstacle | undefined {
  const ground = groundIn(map, at, means);
  if (!ground) return "off-map";
  if (effortPerMile(ground, means) < Infinity) return undefined;
  if (goingOn(rulesOf(means), { ...ground, path: TRACKLESS }).passage === "none") return "impassable";
  return means.afloat ? "dry-land" : "water";
}

/** What rules a trip out with no search at all. */
export function obstacleAtEnds(map: TravelMap, trip: Trip): Obstacle | undefined {
  return obstacleIn(map, trip.from, trip) ? "stranded" : obstacleIn(map, trip.to, trip);
}

/** Why there is no route; undefined if there is one. */
export function whyUnreachable(map: TravelMap, trip: Trip): Obstacle | undefined {
  if (map.has(trip.from) && map.has(trip.to) && findRoute(map, trip)) return undefined;
  return obstacleAtEnds(map, trip) ?? "cut-off";
}

/** Every cell whose centre the party can reach with at most this effort, by the quickest way. */
export function cellsWithin(map: TravelMap, range: Means & { from: At; effort: number }): { at: At; effort: number }[] {
  const { from, rules, afloat, hiddenPaths } = range;
  map.require(from, "from");
  return searchOn(map, { rules, afloat, hiddenPaths })
    .within(map.indexOf(from), range.effort)
    .map(([index, effort]) => ({ at: map.atIndex(index), effort }));
}
