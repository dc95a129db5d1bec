import type { At, Layout } from "../map/data";
import { directionTo, neighbourOf, sameCell } from "../map/geometry";
import { findRoute, type Trip } from "../map/routes";
import type { TravelMap } from "../map/travel-map";
import { Refusal } from "../refusal";
import type { Lost, MapPlace, PartyState } from "./state";

export interface RouteChoice {
  /** Neighbouring cells, from the one that the party believes it is in. */
  through: readonly At[];
  /** The waypoints and then the destination. By default, just the last cell. */
  goals?: readonly At[];
  keepToRoads?: boolean | undefined;
  avoid?: readonly string[] | undefined;
}

/** Puts the party in a cell, with no route. In the cell where it already stands, nothing changes. */
export function placeParty(state: PartyState, at: At | null): void {
  if (at ? state.place && sameCell(state.place.at, at) : !state.place) return;
  state.place = at && { at, offset: null, route: [], goals: [], keepToRoads: false, avoid: [] };
  state.lost = null;
}

/** Gives the party a new route. It keeps its progress inside the cell, and if it is lost it stays so. */
export function setRoute(state: PartyState, layout: Layout, choice: RouteChoice): void {
  const [start, ...route] = choice.through;
  if (!start) return;
  route.forEach((to, index) => {
    const from = route[index - 1] ?? start;
    if (directionTo(layout, from, to) >= 0) return;
    throw new Refusal("not-neighbours", { from: JSON.stringify(from), to: JSON.stringify(to) });
  });
  placeParty(state, start);
  state.place = {
    at: start,
    offset: state.place?.offset ?? null,
    route,
    goals: [...(choice.goals ?? choice.through.slice(-1))],
    keepToRoads: choice.keepToRoads ?? false,
    avoid: [...(choice.avoid ?? [])],
  };
  if (state.lost?.place) steer(layout, state.place, state.lost);
  else state.lost = null;
}

/** Forgets the destination. The party stays where it is. */
export function clearRoute(state: PartyState): void {
  for (const place of [state.place, state.lost?.place]) if (place) Object.assign(place, { route: [], goals: [] });
}

export function hasRoute({ place }: PartyState): boolean {
  return place !== null && place.goals.length > 0;
}

/** The quickest cells from `from` by way of each goal, or null where one cannot be reached. */
export function routeThrough(map: TravelMap, goals: readonly At[], trip: Omit<Trip, "to">): At[] | null {
  let through = [trip.from];
  for (const to of goals) {
    const from = through.at(-1) ?? trip.from;
    const stretch = map.has(from) && map.has(to) ? findRoute(map, { ...trip, from, to }) : null;
    if (!stretch) return null;
    through = through.concat(stretch.through.slice(1));
  }
  return through;
}

/** Where the party really is. `state.place` is where it believes it is. */
export function truePlace(state: PartyState): MapPlace | null {
  return state.lost?.place ?? state.place;
}

/** The state as the party believes it to be, for anything that players see. */
export function believedState(state: PartyState): PartyState {
  return { ...state, lost: null, quietUntilHours: null, day: { ...state.day, ground: null } };
}

/** The cell whose edge the party is walking toward: none while it makes for the centre of its own. */
export function headingOf({ at, offset, route: [next], goals }: MapPlace): At | undefined {
  if (!offset) return next;
  const waypoint = goals.length > 1 ? goals[0] : undefined;
  return next && sameCell(offset.toward, next) && !(waypoint && sameCell(waypoint, at)) ? next : undefined;
}

/** Lays a lost party's true course: the steps that it means to take, each turned by its veer. */
export function steer(layout: Layout, believed: MapPlace, { place, veer }: Lost): void {
  if (!place) return;
  let at = place.at;
  place.route = believed.route.map((to, index) => {
    at = neighbourOf(layout, at, directionTo(layout, believed.route[index - 1] ?? believed.at, to) + veer);
    return at;
  });
  const [next] = place.route;
  if (place.offset && next && headingOf(believed)) place.offset = { ...place.offset, toward: next };
}
