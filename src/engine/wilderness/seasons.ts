import type { Sky } from "../journey/sky";
import type { Climate } from "../map/data";
import type { Weather } from "./setting";

export const SEASONS = ["winter", "spring", "summer", "autumn"] as const;

/** Winter's weather begins about three weeks before the shortest day. */
export const WINTER_LEAD_YEARS = 0.055;

/** How far the longest day passes half of the day's length: 16 hours in 24 where it is temperate. */
const DAYLIGHT_SWING: Readonly<Record<Climate, number>> = {
  none: 0,
  tropical: 1 / 48,
  arid: 2 / 24,
  temperate: 4 / 24,
  cold: 6 / 24,
};

/** An index into `SEASONS`, for a share of the year from midwinter. */
export function seasonAt(yearShare: number): number {
  return Math.floor((yearShare + WINTER_LEAD_YEARS) * SEASONS.length) % SEASONS.length;
}

/** Long days in summer and short ones in winter, to the quarter of an hour. */
export function seasonalSky(hoursPerDay: number, weather: Weather): Sky {
  return {
    hoursPerDay,
    daylightOn(day) {
      const lightShare = 0.5 - DAYLIGHT_SWING[weather.climate] * Math.cos(2 * Math.PI * weather.yearShareOn(day));
      const halfHours = Math.round((lightShare * hoursPerDay * 4) / 2) / 4;
      return { sunriseHour: hoursPerDay / 2 - halfHours, sunsetHour: hoursPerDay / 2 + halfHours };
    },
  };
}
