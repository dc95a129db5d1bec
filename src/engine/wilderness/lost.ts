import { formationOf } from "../journey/formation";
import { hasRoute, routeThrough, steer } from "../journey/place";
import { emit, type Play } from "../journey/play";
import type { Leg, Lost, MapPlace, PartyState } from "../journey/state";
import type { Way } from "../journey/way";
import { sameCell } from "../map/geometry";

/** The party leaves its course by this many faces, to the right, or turns further if it is lost already. */
export function goAstray(play: Play, { map }: Way, veer: number): void {
  const { state } = play;
  const place = map && state.place && hasRoute(state) ? { ...state.place, goals: [] } : null;
  state.lost ??= { veer: 0, miles: 0, place, legs: [], point: state.point };
  state.lost.veer += veer;
  if (map && state.place) steer(map.layout, state.place, state.lost);
}

function isSameGround({ ground: a }: Leg, { ground: b }: Leg): boolean {
  return a.terrain === b.terrain && a.path === b.path && String(a.conditions ?? []) === String(b.conditions ?? []);
}

/** The legs that a lost party thought it had walked lie before it again. */
function restoreLegs(state: PartyState, lost: Lost): void {
  state.point = lost.point;
  for (const leg of lost.legs.toReversed()) {
    const [next] = state.legs;
    if (!next || leg.to || !isSameGround(leg, next)) state.legs.unshift(leg);
    else if (next.miles !== null) next.miles += leg.miles ?? 0;
  }
}

function planAgain(play: Play, believed: MapPlace, { at, offset }: MapPlace): MapPlace {
  const { rules, way } = play.setting;
  const { goals, keepToRoads, avoid } = believed;
  const trip = { from: at, rules, afloat: formationOf(play).afloat, keepToRoads, avoid };
  const through = way.map && routeThrough(way.map, goals, trip);
  return { ...believed, at, offset, route: through?.slice(1) ?? [] };
}

/** A lost party learns where it is, and sets a new course from there. */
export function findWay(play: Play): void {
  const { state } = play;
  const { lost, place: believed } = state;
  if (!lost) return;
  state.lost = null;
  if (lost.place && believed) {
    state.place = planAgain(play, believed, lost.place);
    const moved = !sameCell(believed.at, lost.place.at);
    emit(play, { type: "found", miles: lost.miles, at: lost.place.at, moved });
  } else {
    restoreLegs(state, lost);
    emit(play, { type: "found", miles: lost.miles, at: null, moved: lost.miles > 0 });
  }
}
