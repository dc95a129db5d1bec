import type { Climate } from "../map/data";

// prettier-ignore
export const WEATHER_KINDS = [
  "clear", "overcast", "rain", "fog", "storm", "gale", "hurricane", "heat", "frost", "snow", "blizzard",
] as const;

export type WeatherKind = (typeof WEATHER_KINDS)[number];

/** `wet`: there is water to be caught or melted. */
export const WEATHER: Readonly<Record<WeatherKind, { conditions: readonly string[]; wet?: true }>> = {
  clear: { conditions: [] },
  overcast: { conditions: [] },
  rain: { conditions: [], wet: true },
  fog: { conditions: ["poor-visibility"] },
  storm: { conditions: ["storm"], wet: true },
  gale: { conditions: ["storm-powerful"], wet: true },
  hurricane: { conditions: ["hurricane"], wet: true },
  heat: { conditions: ["extreme-climate"] },
  frost: { conditions: ["extreme-climate"] },
  snow: { conditions: ["snow"], wet: true },
  blizzard: { conditions: ["snow-heavy", "poor-visibility"], wet: true },
};

/** Each kind's faces on a d100. */
export type WeatherTable = Partial<Record<WeatherKind, number>>;

type Year = readonly [winter: WeatherTable, spring: WeatherTable, summer: WeatherTable, autumn: WeatherTable];

/** Our own figures: neither rule text has any. */
export const WEATHER_TABLES: Readonly<Record<Exclude<Climate, "none">, Year>> = {
  temperate: [
    { clear: 22, overcast: 28, rain: 15, fog: 8, storm: 5, frost: 7, snow: 13, blizzard: 2 },
    { clear: 38, overcast: 26, rain: 24, fog: 6, storm: 5, gale: 1 },
    { clear: 55, overcast: 17, rain: 13, fog: 2, storm: 7, gale: 1, heat: 5 },
    { clear: 30, overcast: 28, rain: 23, fog: 11, storm: 6, gale: 2 },
  ],
  cold: [
    { clear: 10, overcast: 12, fog: 3, frost: 28, snow: 35, blizzard: 12 },
    { clear: 27, overcast: 27, rain: 10, fog: 8, storm: 3, frost: 7, snow: 16, blizzard: 2 },
    { clear: 38, overcast: 29, rain: 20, fog: 9, storm: 4 },
    { clear: 20, overcast: 29, rain: 15, fog: 11, storm: 6, gale: 2, frost: 6, snow: 11 },
  ],
  arid: [
    { clear: 72, overcast: 17, rain: 5, storm: 3, frost: 3 },
    { clear: 70, overcast: 9, rain: 2, storm: 4, gale: 1, heat: 14 },
    { clear: 37, overcast: 2, storm: 2, heat: 59 },
    { clear: 69, overcast: 9, rain: 3, storm: 3, heat: 16 },
  ],
  tropical: [
    { clear: 58, overcast: 20, rain: 12, fog: 4, storm: 2, heat: 4 },
    { clear: 35, overcast: 17, rain: 21, fog: 3, storm: 7, heat: 17 },
    { clear: 12, overcast: 16, rain: 38, fog: 3, storm: 16, gale: 4, hurricane: 1, heat: 10 },
    { clear: 22, overcast: 20, rain: 32, fog: 4, storm: 12, gale: 4, hurricane: 2, heat: 4 },
  ],
};
