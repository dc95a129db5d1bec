import { lookUp } from "../rules/look-up";
import { EPSILON } from "../rules/units";
import { book, turnAt } from "./booking";
import { formationOf } from "./formation";
import { namesAt } from "./map-way";
import type { Task, Tasks } from "./order";
import { doNext, emit, endJourney, endMarching, type Play, type TaskHandler } from "./play";
import { lightAt } from "./sky";
import { forcedDaysBehind, hasLapsed, interruptRun } from "./time";
import { rehearsal, walk } from "./walk";
import { openCountry, type Way } from "./way";

function countHours(play: Play, paceId: string, hours: number): void {
  const { setting, state } = play;
  const { day } = state;
  const pace = lookUp(setting.rules.paces, paceId, "pace");
  state.forcedDays = forcedDaysBehind(setting, state);
  state.idleHours = 0;
  state.wokeAtHours = null;
  for (const { member } of play.party) member.sheetRestLevels = null;

  const hoursBefore = day.hoursByPace[paceId] ?? 0;
  day.hoursByPace[paceId] = hoursBefore + hours;
  day.marchedHours += hours;
  day.bookedHours += hours;
  day.graced = false;

  if (pace.strain) {
    if (state.run?.pace !== paceId) state.run = { pace: paceId, hours: 0, saves: 0, otherHours: 0 };
    state.run.hours += hours;
    state.run.otherHours = 0;
  } else interruptRun(setting, state, hours);

  const soreHours = (pace.footsoreAfterHours ?? Infinity) - EPSILON;
  if (hoursBefore < soreHours && hoursBefore + hours >= soreHours) emit(play, { type: "footsore" });
}

function arrive(play: Play, { map }: Way): void {
  const { day, place } = play.state;
  const { afterHours, graceHours } = play.setting.rules.forcedMarch;
  day.graced = day.forcedSaves === 0 && day.marchedHours < afterHours + graceHours + EPSILON;
  if (map && place) place.goals = [];
  emit(play, { type: "arrived", places: map && place ? namesAt(map, place.at) : [] });
  endJourney(play, { do: "saves" });
}

function hoursUntilDusk({ setting, state, journey }: Play): number {
  if (!journey.order.stopAtDusk) return Infinity;
  const { dark, untilHours } = lightAt(setting.sky, state.clockHours);
  return dark ? 0 : untilHours - state.clockHours;
}

/** Plays as much of a march as fits in one of the rule set's turns, and leaves the rest on the agenda. */
export const march: TaskHandler<Tasks["march"]> = {
  run(play, task) {
    const { setting, state } = play;
    if (hasLapsed(state)) {
      doNext(play, { do: "camp", lapsed: true, evenIfRested: false }, task);
      return;
    }
    state.day.open = true;
    const { obstacle } = formationOf(play);
    if (obstacle) {
      emit(play, { type: "obstacle", refusal: obstacle });
      (setting.unattended ? endMarching : endJourney)(play);
      return;
    }
    const turn = turnAt(play, task.pace);
    const hours = Math.min(task.hours, setting.rules.turnHours - turn.hours, hoursUntilDusk(play));
    if (hours < EPSILON) {
      emit(play, { type: "dusk" });
      endMarching(play);
      return;
    }

    const way = task.ground ? openCountry(task.ground) : setting.way;
    const booking = book(play, turn, hours);
    const startHours = state.clockHours;
    const walked = walk(play, { way, pace: task.pace, booking, hours });
    if (walked.hours > 0) {
      turn.hours += walked.hours;
      turn.share += (booking.miles * walked.hours) / booking.hours / booking.turnMiles;
      state.turn = turn;
      const { miles, stretches } = walked;
      emit(play, { type: "turn", pace: task.pace, startHours, hours: walked.hours, miles, booking, stretches });
      countHours(play, task.pace, walked.hours);
    }

    if (walked.obstacle) {
      emit(play, { type: "obstacle", refusal: walked.obstacle });
      endJourney(play, { do: "saves" });
    } else if (!way.ahead(play)) arrive(play, way);
    else {
      const rest: Task[] = task.hours - hours > EPSILON ? [{ ...task, hours: task.hours - hours }] : [];
      doNext(play, { do: "saves" }, ...rest);
    }
  },
};

/** At the day's limit, goes on if the destination lies within the grace, since that costs nothing. */
export const pressOn: TaskHandler<Tasks["press-on"]> = {
  run(play) {
    const { setting, state } = play;
    const { forcedMarch, defaultPace, turnHours } = setting.rules;
    const hoursToLimit = forcedMarch.afterHours - state.day.marchedHours;
    if (hoursToLimit > EPSILON || state.day.forcedSaves > 0 || formationOf(play).obstacle) return;

    // A careful party stays careful, but nobody is made to roll a save for this.
    const lastPace = state.turn?.pace ?? defaultPace;
    const pace = setting.rules.paces[lastPace]?.strain ? defaultPace : lastPace;
    const turn = turnAt(play, pace);
    const hours = Math.min(hoursToLimit + forcedMarch.graceHours, turnHours - turn.hours, hoursUntilDusk(play));
    if (hours < EPSILON) return;
    const booking = book(play, turn, hours);
    if (setting.way.milesLeft(play) > booking.miles + EPSILON) return;

    const trial = rehearsal(play, null);
    walk(trial, { way: setting.way, pace, booking, hours });
    if (!setting.way.ahead(trial)) doNext(play, { do: "march", pace, hours });
  },
};
