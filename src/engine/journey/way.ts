import type { TravelMap } from "../map/travel-map";
import type { Refusal } from "../refusal";
import { type Ground, TRACKLESS } from "../rules/ground";
import { EPSILON } from "../rules/units";
import { emit, type Play } from "./play";
import type { Lost, Point } from "./state";

/** The ground underfoot, and how many miles of it lie ahead. */
export interface Ahead {
  ground: Ground;
  miles: number;
  /** What a lost party takes it for. */
  believedGround?: Ground;
}

/** Where the party is going. Its progress is kept in the party's state. */
export interface Way {
  map?: TravelMap;
  /** null: the party has arrived or, if it is lost, can no longer believe that it is on course. */
  ahead(play: Play): Ahead | Refusal | null;
  /** Moves the party on, by no more than `ahead` gave. */
  cover(play: Play, miles: number, pace: string): void;
  /** As the party believes. Infinity where there is no destination. */
  milesLeft(play: Play): number;
  /** The ground that the party truly stands on, where that is known. */
  here(play: Play): Ground | null;
}

/** With no map, a lost party wanders in the country where it went astray. */
function wandering(play: Play, lost: Lost, { ground, miles }: Ahead): Ahead | null {
  if (!play.setting.rules.paths[ground.path]?.mustNavigate) return null;
  const country = lost.legs[0]?.ground ?? ground;
  const pathless = country.path === TRACKLESS ? country : { ...country, path: TRACKLESS };
  return { ground: pathless, miles, believedGround: ground };
}

/** One kind of ground, with no end. */
export function openCountry(ground: Ground): Way {
  const endless = { ground, miles: Infinity };
  return {
    ahead: (play) => (play.state.lost ? wandering(play, play.state.lost, endless) : endless),
    cover: () => undefined,
    milesLeft: () => Infinity,
    here: () => ground,
  };
}

function partWay(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The legs that the GM typed, or drew on a gridless scene. */
export const TYPED_LEGS: Way = {
  ahead(play) {
    const { legs, lost } = play.state;
    const [leg] = legs;
    if (!leg) return null;
    const ahead = { ground: leg.ground, miles: leg.miles ?? Infinity };
    return lost ? wandering(play, lost, ahead) : ahead;
  },
  cover(play, miles) {
    const { state } = play;
    const [leg] = state.legs;
    if (!leg || leg.miles === null) return;
    const done = leg.miles - miles < EPSILON;
    if (leg.to) state.point = done || !state.point ? leg.to : partWay(state.point, leg.to, miles / leg.miles);
    state.lost?.legs.push({ miles, ground: leg.ground, ...(leg.to && state.point && { to: state.point }) });
    leg.miles -= miles;
    if (!done) return;
    state.legs.shift();
    if (leg.to) emit(play, { type: "reached", point: leg.to });
  },
  milesLeft: ({ state }) => state.legs.reduce((sum, leg) => sum + (leg.miles ?? Infinity), 0),
  here: ({ state }) => (state.lost?.legs[0] ?? state.legs[0])?.ground ?? null,
};
