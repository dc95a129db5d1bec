import type { Data } from "./environment";
import { strictClass, violation } from "./strict";

const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const SEASONS = ["Spring", "Summer", "Fall", "Winter"];

export const CALENDAR_STRINGS = {
  "CALENDAR.GREGORIAN": Object.fromEntries([...MONTHS, ...WEEKDAYS, ...SEASONS].map((name) => [name, name])),
};

const named = (name: string, index: number) => ({ name: `CALENDAR.GREGORIAN.${name}`, ordinal: index + 1 });
const twoDigits = (value: number) => String(value).padStart(2, "0");

/** A simplified Gregorian calendar without leap years. Tests may change the length of its day, or null its lists. */
export class CalendarData {
  name = "Simplified Gregorian";
  years = { yearZero: 0, firstWeekday: 0, leapYear: null };
  days = { values: WEEKDAYS.map(named), daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 };
  months: Data | null = { values: MONTHS.map((name, index) => ({ ...named(name, index), days: MONTH_DAYS[index] })) };
  seasons: Data | null = {
    values: SEASONS.map((name, index) => ({
      name: named(name, index).name,
      monthStart: 3 * index + 3,
      monthEnd: ((3 * index + 4) % 12) + 1,
      dayStart: null,
      dayEnd: null,
    })),
  };

  isLeapYear(): boolean {
    return false;
  }

  componentsToTime({ year = 0, day = 0, hour = 0, minute = 0, second = 0 }: Data): number {
    const { daysPerYear, hoursPerDay, minutesPerHour, secondsPerMinute } = this.days;
    return (((year * daysPerYear + day) * hoursPerDay + hour) * minutesPerHour + minute) * secondsPerMinute + second;
  }

  timeToComponents(time = 0): Data {
    const components: Data = {};
    let rest = time;
    for (const unit of ["year", "day", "hour", "minute", "second"]) {
      const seconds = this.componentsToTime({ [unit]: 1 });
      components[unit] = Math.floor(rest / seconds);
      rest -= components[unit] * seconds;
    }
    let [month, dayOfMonth] = [0, components.day];
    while (dayOfMonth >= MONTH_DAYS[month]) dayOfMonth -= MONTH_DAYS[month++];
    const dayOfWeek = (((components.year * this.days.daysPerYear + components.day) % 7) + 7) % 7;
    return {
      ...components,
      month,
      dayOfMonth,
      dayOfWeek,
      season: Math.floor(((month + 10) % 12) / 3),
      leapYear: false,
    };
  }

  format(time: number | Data = 0, formatter: unknown = "timestamp", options: Data = {}): string {
    const components = typeof time === "number" ? this.timeToComponents(time) : time;
    if (typeof formatter === "function") return formatter(this, components, options);
    if (formatter !== "timestamp") violation(`The calendar has no formatter "${formatter}".`);
    const { year, month, dayOfMonth, hour, minute, second } = components;
    const date = [String(year).padStart(4, "0"), twoDigits(month + 1), twoDigits(dayOfMonth + 1)];
    return `${date.join("-")} ${[hour, minute, second].map(twoDigits).join(":")}`;
  }
}
strictClass(CalendarData, ["sunrise", "sunset"]);
