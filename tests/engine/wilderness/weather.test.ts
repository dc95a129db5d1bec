import { expect, test } from "vitest";
import { seasonalSky } from "../../../src/engine/wilderness/seasons";
import { WEATHER_TABLES } from "../../../src/engine/wilderness/weather-tables";
import { expedition, MARCH } from "../support/journeys";
import { play, scripted, seeded } from "../support/wilderness";

const [WINTER, SUMMER] = [0, 0.5];
const inSeason = (yearShare, more = {}) => ({ climate: "temperate", yearShareOn: () => yearShare, ...more });
const SNOWS = () => scripted({ d100: [100, 90] });

test("every table fills a d100", () => {
  const sums = Object.values(WEATHER_TABLES).flatMap((year) =>
    year.map((table) => Object.values(table).reduce((a, b) => a + b)),
  );
  expect(new Set(sums)).toEqual(new Set([100]));
});

test("the weather follows the season's table, and tends to persist", () => {
  const party = expedition({ wilderness: { weather: inSeason(SUMMER) } });
  const kinds = play(party, [[]], seeded(1), { dayCount: 5000 })
    .of("weather")
    .map(({ kind }) => kind);
  const share = (holds) => kinds.filter(holds).length / kinds.length;
  expect(kinds).not.toContain("snow");
  expect(share((kind) => kind === "clear")).toBeCloseTo(0.55, 1);
  // Independent rolls would repeat on 36 days in 100.
  expect(share((kind, day) => kind === kinds[day - 1])).toBeCloseTo(0.68, 1);
});

test("it is rolled once a day and sets the conditions, which a dry run keeps", () => {
  const party = expedition({ wilderness: { weather: inSeason(WINTER) } });
  expect(play(party, [MARCH.slice(1)], SNOWS()).of("turn")).toMatchObject([{ miles: 6 }]);
  expect(play(party, [MARCH.slice(1)]).rolls).toEqual([]);
  expect(party.travel([MARCH], { campFirst: true }).miles).toBe(12);
});

test.each([
  ["chosen weather", { wilderness: { weather: inSeason(WINTER, { chosen: "clear" }) } }, 12],
  ["conditions", { wilderness: { weather: inSeason(WINTER) }, conditions: ["storm"] }, 9],
])("it yields to the GM's %s", (_name, options, miles) => {
  const { of, rolls } = play(expedition(options), [MARCH.slice(1)], SNOWS());
  expect([of("turn")[0].miles, rolls]).toEqual([miles, []]);
});

test.each([
  [WINTER, 8, 16],
  [0.25, 6, 18],
  [SUMMER, 4, 20],
])("at %s of a temperate year it is light from %s to %s", (yearShare, sunriseHour, sunsetHour) => {
  expect(seasonalSky(24, inSeason(yearShare)).daylightOn(0)).toEqual({ sunriseHour, sunsetHour });
});
