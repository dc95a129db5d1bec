import { Refusal } from "../refusal";
import type { Going } from "../rules/ground";
import type { Pacing } from "../rules/pacing";
import { EPSILON } from "../rules/units";
import { findWay } from "../wilderness/lost";
import { pacingFor } from "./booking";
import type { Booking, Stretch } from "./events";
import { formationOf } from "./formation";
import { goingFor } from "./going";
import type { Play } from "./play";
import { lightAt } from "./sky";
import type { Lost, MapPlace } from "./state";
import type { Ahead, Way } from "./way";

/** A booking to be spent along a way. */
export interface Outing {
  way: Way;
  /** The pace that is kept, which may not be the one `ordered`. */
  pace: string;
  ordered: string;
  pacing: Pacing;
  /** What the ground allowed where `pacing` was worked out. */
  maxPace: string | undefined;
  booking: Booking;
  /** Less than the booking's, where something will happen before its end. */
  hours: number;
  /** Stop at the moment when a lost party finds out. */
  untilFound?: boolean;
  /** Called once, as the party first sets foot where it must navigate. */
  onPathless?: ((ahead: Ahead) => void) | undefined;
}

export interface Walk {
  startHours: number;
  stretches: Stretch[];
  hours: number;
  miles: number;
  obstacle: Refusal | null;
  /** It stopped early, for `untilFound`. */
  found: boolean;
  /** It stopped early, where the ground calls for another pace. */
  changesPace: boolean;
}

function whyBarred(play: Play, { passage }: Going): Refusal | null {
  const { afloat } = formationOf(play);
  if (passage === "none") return new Refusal("impassable");
  if (passage === "boat") return afloat ? null : new Refusal("needs-boat");
  return afloat && !play.setting.boatsGoAnywhere ? new Refusal("boat-on-land") : null;
}

function addStretch({ stretches }: Walk, stretch: Stretch): void {
  const last = stretches.at(-1);
  if (last?.going === stretch.going && last.believed?.going === stretch.believed?.going) {
    last.hours += stretch.hours;
    last.miles += stretch.miles;
  } else if (stretch.hours > 0) stretches.push(stretch);
}

/** Walks on as the ground and the light change, and moves the clock. */
export function walk(play: Play, outing: Outing): Walk {
  const { setting, state } = play;
  const { way, booking } = outing;
  const result: Walk = {
    startHours: state.clockHours,
    stretches: [],
    hours: 0,
    miles: 0,
    obstacle: null,
    found: false,
    changesPace: false,
  };
  let { onPathless } = outing;
  let eventsSeen = play.events.length;
  for (;;) {
    if (outing.untilFound) {
      result.found = play.events.slice(eventsSeen).some((event) => event.type === "found" && event.moved);
      eventsSeen = play.events.length;
    }
    const ahead = way.ahead(play);
    if (!ahead && state.lost) {
      findWay(play);
      continue;
    }
    if (!ahead || result.found || result.hours > outing.hours - EPSILON) return result;
    if (ahead instanceof Refusal) return { ...result, obstacle: ahead };

    const light = lightAt(setting.sky, state.clockHours);
    const dark = light.dark && !setting.darknessWaived;
    const { ground, believedGround } = ahead;
    const going = goingFor(play, ground, dark);
    const obstacle = whyBarred(play, going);
    if (obstacle && state.lost) findWay(play);
    else if (obstacle) return { ...result, obstacle };
    else if (
      going.maxPace !== outing.maxPace &&
      pacingFor(play, outing.ordered, going.maxPace).speed !== outing.pacing.speed
    ) {
      return { ...result, changesPace: true };
    } else if (onPathless && going.mustNavigate) {
      onPathless(ahead);
      onPathless = undefined;
    } else {
      const milesPerHour = (booking.miles / booking.hours) * going.factor;
      const hoursAcross = ahead.miles === 0 ? 0 : ahead.miles / milesPerHour;
      const hours = Math.min(outing.hours - result.hours, light.untilHours - state.clockHours, hoursAcross);
      const stretch: Stretch = { ground, going, dark, hours, miles: hours * milesPerHour };
      if (believedGround) stretch.believed = { ground: believedGround, going: goingFor(play, believedGround, dark) };
      state.clockHours += hours;
      result.hours += hours;
      result.miles += stretch.miles;
      if (state.lost) state.lost.miles += stretch.miles;
      way.cover(play, stretch.miles, outing.pace);
      addStretch(result, stretch);
    }
  }
}

const copyOf = (place: MapPlace | null): MapPlace | null => place && { ...place, route: [...place.route] };

/** A copy of the play that can be walked without moving the real party. */
export function rehearsal(play: Play, lost: Lost | null): Play {
  const { state } = play;
  return {
    ...play,
    events: [],
    state: {
      ...state,
      place: copyOf(state.place),
      legs: state.legs.map((leg) => ({ ...leg })),
      lost: lost && { ...lost, place: copyOf(lost.place), legs: lost.legs.map((leg) => ({ ...leg })) },
    },
  };
}
