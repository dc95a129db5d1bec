import type { Pace } from "../rules/schema";
import { EPSILON } from "../rules/units";
import { encounterDice, meet, spellOf } from "../wilderness/encounters";
import type { Tasks } from "./order";
import { doNext, emit, type Play, type Setting, type TaskHandler } from "./play";
import { lightAt } from "./sky";
import type { PartyState } from "./state";

export const LONG_REST_HOURS = 8;

/** Counts hours of anything but the run's own pace. Enough of them end it, once its saves are made. */
export function interruptRun({ rules }: Setting, state: PartyState, hours: number): void {
  if (!state.run) return;
  state.run.otherHours += hours;
  const everyHours = rules.paces[state.run.pace]?.strain?.everyHours ?? 0;
  const savesMade = state.run.saves * everyHours > state.run.hours - EPSILON;
  if (everyHours === 0 || (savesMade && state.run.otherHours > everyHours - EPSILON)) state.run = null;
}

/** Lets hours go by without travel. */
export function idle(setting: Setting, state: PartyState, hours: number): void {
  state.clockHours += hours;
  state.idleHours += hours;
  interruptRun(setting, state, hours);
  const isRested = ({ burst }: Pace): boolean => state.idleHours > (burst?.restHours ?? 0) - EPSILON;
  if (state.day.burstHours > 0 && Object.values(setting.rules.paces).every(isRested)) state.day.burstHours = 0;
}

/** Counts the time that has passed outside Overland. A clock that was turned back counts as none. */
export function catchUp(setting: Setting, state: PartyState, nowHours: number): void {
  const backHours = state.clockHours - nowHours;
  if (backHours > 0) {
    const { camp } = state.day;
    if (camp && camp.wakeHours !== null) camp.wakeHours -= backHours;
    state.quietUntilHours = null;
  }
  idle(setting, state, Math.max(0, -backHours));
  state.clockHours = nowHours;
}

/** Whether the party has been still for so long that the night has come and gone. */
export function hasLapsed({ day, idleHours }: PartyState): boolean {
  return day.marchedHours > 0 && idleHours > LONG_REST_HOURS - EPSILON;
}

/** Whether so long a spell without travel holds a second night, which a forced march's level does not outlast. */
export function holdsTwoNights(idleHours: number, hoursPerDay: number): boolean {
  return idleHours > LONG_REST_HOURS + hoursPerDay - EPSILON;
}

/** Whether a party that has been up all day without marching has a whole night to wait for the dawn. */
export function waitsOutANight({ sky }: Setting, { day, clockHours, wokeAtHours }: PartyState): boolean {
  if (day.open || wokeAtHours === null) return false;
  const { dark, untilHours } = lightAt(sky, clockHours);
  return dark && Math.min(clockHours - wokeAtHours, untilHours - clockHours) > LONG_REST_HOURS - EPSILON;
}

/** The unbroken row of forced days before today, which a whole day without travel ends. */
export function forcedDaysBehind({ sky }: Setting, state: PartyState): number {
  return state.idleHours > sky.hoursPerDay - EPSILON ? 0 : state.forcedDays;
}

function wait(play: Play, hours: number, untilDawn: boolean): void {
  idle(play.setting, play.state, hours);
  emit(play, { type: "halt", hours, untilDawn });
}

export const setOut: TaskHandler<Tasks["set-out"]> = {
  run(play) {
    const { setting, state, journey } = play;
    const { dark, untilHours } = lightAt(setting.sky, state.clockHours);
    if (dark && journey.order.waitForDawn && !state.day.open) wait(play, untilHours - state.clockHours, true);
    state.day.open = true;
  },
};

export const halt: TaskHandler<Tasks["halt"]> = {
  rolls: (play) => [...encounterDice(play)],
  run(play, { hours }, dice) {
    const spell = spellOf(play, { hours, pace: null }, dice);
    play.state.day.bookedHours += spell.hours;
    wait(play, spell.hours, false);
    if (hours - spell.hours > EPSILON) doNext(play, { do: "halt", hours: hours - spell.hours });
    meet(play, spell);
  },
};
