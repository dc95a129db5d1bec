import { EPSILON } from "../rules/units";

export interface Daylight {
  sunriseHour: number;
  sunsetHour: number;
}

export interface Sky {
  hoursPerDay: number;
  /** For a day counted from the calendar's first. */
  daylightOn(day: number): Daylight;
}

/** Light for the middle half of the day: 06:00 to 18:00 where a day has 24 hours. */
export function equinoxSky(hoursPerDay = 24): Sky {
  const daylight = { sunriseHour: hoursPerDay / 4, sunsetHour: (hoursPerDay * 3) / 4 };
  return { hoursPerDay, daylightOn: () => daylight };
}

export function calendarDayAt(sky: Sky, clockHours: number): number {
  return Math.floor((clockHours + EPSILON) / sky.hoursPerDay);
}

/** Whether it is dark at this time, and when the next sunrise or sunset is. */
export function lightAt(sky: Sky, clockHours: number): { dark: boolean; untilHours: number } {
  const day = calendarDayAt(sky, clockHours);
  const midnight = day * sky.hoursPerDay;
  const { sunriseHour, sunsetHour } = sky.daylightOn(day);
  const hour = clockHours + EPSILON - midnight;
  if (hour < sunriseHour) return { dark: true, untilHours: midnight + sunriseHour };
  if (hour < sunsetHour) return { dark: false, untilHours: midnight + sunsetHour };
  return { dark: true, untilHours: midnight + sky.hoursPerDay + sky.daylightOn(day + 1).sunriseHour };
}

/** The first sunrise strictly after this time. */
export function nextDawnHours(sky: Sky, clockHours: number): number {
  const day = calendarDayAt(sky, clockHours);
  const dawnOf = (of: number): number => of * sky.hoursPerDay + sky.daylightOn(of).sunriseHour;
  return dawnOf(day) > clockHours + EPSILON ? dawnOf(day) : dawnOf(day + 1);
}
