import type { Survey } from "../../commands/feature";
import { calendarDayAt, type Sky } from "../../engine/journey/sky";

export const TIMES_OF_DAY = ["dawn", "noon", "dusk", "midnight"] as const;

export interface Deadline {
  /** The calendar's day, so that it draws nearer as the party travels. undefined: there is no deadline. */
  day: number | undefined;
  time: (typeof TIMES_OF_DAY)[number];
}

/** By party. A deadline is a question that the GM is asking, so it is not stored. */
const deadlines = new Map<string, Deadline>();

export function today({ setting, party }: Survey): number {
  return calendarDayAt(setting.sky, party.progress.state.clockHours);
}

export function deadlineOf(survey: Survey): Deadline {
  const { day, time } = deadlines.get(survey.party.id) ?? { day: undefined, time: "dusk" };
  return { day: day !== undefined && day >= today(survey) ? day : undefined, time };
}

export function setDeadline(survey: Survey, change: Partial<Deadline>): void {
  deadlines.set(survey.party.id, { ...deadlineOf(survey), ...change });
}

function hourOf(sky: Sky, day: number, time: Deadline["time"]): number {
  const { sunriseHour, sunsetHour } = sky.daylightOn(day);
  return { dawn: sunriseHour, noon: sky.hoursPerDay / 2, dusk: sunsetHour, midnight: sky.hoursPerDay }[time];
}

/** On the clock. */
export function deadlineHoursOf(survey: Survey): number | undefined {
  const { sky } = survey.setting;
  const { day, time } = deadlineOf(survey);
  return day === undefined ? undefined : day * sky.hoursPerDay + hourOf(sky, day, time);
}
