import { linksAt } from "../map/cell";
import type { At } from "../map/data";
import { distanceBetween, sameCell } from "../map/geometry";
import { usableKinds } from "../map/step";
import type { TravelMap } from "../map/travel-map";
import { Refusal } from "../refusal";
import type { Ground } from "../rules/ground";
import { EPSILON } from "../rules/units";
import { findWay } from "../wilderness/lost";
import { hasKnownPlace } from "../wilderness/surroundings";
import type { View } from "./events";
import { formationOf } from "./formation";
import { groundOf, type MapGround } from "./map-ground";
import { headingOf, truePlace } from "./place";
import { emit, type Play } from "./play";
import type { MapPlace } from "./state";
import type { Ahead, Way } from "./way";

/** Of the known places there. */
export function namesAt(map: TravelMap, at: At): string[] {
  return map.placesAt(at).flatMap(({ name, hidden }) => (hidden || name === "" ? [] : name));
}

function halfStepMiles(map: TravelMap, at: At, next: At): number {
  // Only a square has neighbours at more than one distance.
  return ((map.layout === "square" ? distanceBetween(map.layout, at, next) : 1) * map.hexMiles) / 2;
}

function groundFor(play: Play, map: TravelMap): MapGround {
  return groundOf(map, play.setting.rules, formationOf(play).afloat);
}

/** As far as the cell's centre or its edge, whichever comes next. "barred": there is no going on. */
function halfStep(play: Play, map: TravelMap, place: MapPlace, offPath: boolean): Ahead | "barred" | null {
  const { at, offset } = place;
  const grounds = groundFor(play, map);
  const next = headingOf(place);
  if (next) {
    const ground = grounds.toward(at, next, offPath);
    return ground ? { ground, miles: Math.max(0, halfStepMiles(map, at, next) - (offset?.miles ?? 0)) } : "barred";
  }
  if (!offset) return place.goals.some((goal) => !sameCell(goal, at)) ? "barred" : null;
  const ground = grounds.toward(at, offset.toward, offPath) ?? grounds.within(at);
  return ground ? { ground, miles: offset.miles } : "barred";
}

/** Moves by no more than a half-step. Gives the cell that it leaves, if it does. */
function advance(map: TravelMap, place: MapPlace, miles: number): At | undefined {
  const { at, offset } = place;
  const next = headingOf(place);
  if (!next) {
    place.offset = offset && offset.miles - miles > EPSILON ? { ...offset, miles: offset.miles - miles } : null;
    if (!place.offset) place.goals = goalsBeyond(place);
    return undefined;
  }
  if (!offset) place.goals = goalsBeyond(place);
  const edgeMiles = halfStepMiles(map, at, next);
  place.offset = { toward: next, miles: (offset?.miles ?? 0) + miles };
  if (place.offset.miles < edgeMiles - EPSILON) return undefined;
  place.at = next;
  place.offset = { toward: at, miles: edgeMiles };
  place.route.shift();
  return at;
}

/** A waypoint is reached at its cell's centre. The destination stays until the party has truly arrived. */
function goalsBeyond({ at, goals }: MapPlace): At[] {
  const first = goals.findIndex((goal) => !sameCell(goal, at));
  return first === 0 ? goals : goals.slice(first);
}

function hasSurePath(play: Play, map: TravelMap, at: At): boolean {
  const { rules } = play.setting;
  const kinds = usableKinds(linksAt(map, at), { rules, afloat: formationOf(play).afloat });
  return kinds.some((kind) => rules.paths[kind]?.mustNavigate === false);
}

function announce(play: Play, map: TravelMap, step: { place: MapPlace; from: At; pace: string; view: View }): void {
  const { place, from, pace, view } = step;
  const isDestination = view !== "truth" && place.route.length === 0;
  emit(play, { type: "entered", at: place.at, from, pace, view, passed: isDestination ? [] : namesAt(map, place.at) });
}

function coverAstray(play: Play, map: TravelMap, places: [MapPlace, MapPlace], miles: number, pace: string): void {
  const [believed, real] = places;
  const realFrom = advance(map, real, miles);
  const believedFrom = advance(map, believed, miles);
  if (realFrom && believedFrom && sameCell(real.at, believed.at)) {
    announce(play, map, { place: believed, from: realFrom, pace, view: "both" });
  } else if (realFrom) announce(play, map, { place: real, from: realFrom, pace, view: "truth" });

  const isTown = (at: At): boolean => hasKnownPlace(map, at, "settlement");
  // A town that is there tells them, and so does one that is not.
  const town = (realFrom && isTown(real.at)) || (believedFrom && isTown(believed.at));
  if (town || (realFrom && hasSurePath(play, map, real.at))) findWay(play);
  else if (believedFrom && !(realFrom && sameCell(real.at, believed.at))) {
    announce(play, map, { place: believed, from: believedFrom, pace, view: "belief" });
  }
}

/** The party's route over a map, from `state.place`. */
export function mapWay(map: TravelMap): Way {
  return {
    map,
    ahead(play) {
      const { place, lost } = play.state;
      const meant = place && halfStep(play, map, place, false);
      if (!lost?.place) return meant === "barred" ? new Refusal("route-barred") : meant;
      const real = halfStep(play, map, lost.place, true);
      if (!meant || !real || meant === "barred" || real === "barred") return null;
      return { ground: real.ground, miles: Math.min(real.miles, meant.miles), believedGround: meant.ground };
    },
    cover(play, miles, pace) {
      const { place, lost } = play.state;
      if (!place) return;
      if (lost?.place) coverAstray(play, map, [place, lost.place], miles, pace);
      else {
        const from = advance(map, place, miles);
        if (from) announce(play, map, { place, from, pace, view: "both" });
      }
    },
    milesLeft({ state: { place } }) {
      if (!place) return 0;
      const { at, offset, route } = place;
      const centreMiles = route.reduce((sum, to, index) => sum + 2 * halfStepMiles(map, route[index - 1] ?? at, to), 0);
      return centreMiles + (offset?.miles ?? 0) * (headingOf(place) ? -1 : 1);
    },
    here(play): Ground | null {
      const place = truePlace(play.state);
      return place && groundFor(play, map).within(place.at);
    },
  };
}
