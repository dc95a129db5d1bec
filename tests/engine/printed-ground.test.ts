import { expect, test } from "vitest";
import { quote } from "../../src/engine";

/** A 12-mile watch. */
function watchOn(ground) {
  const days = [[{ pace: "normal", terrain: "plains", path: "highway", ...ground }]];
  return quote({ rules: "watches", party: [{ name: "Ada", speed: 30 }], days }).days[0].turns[0];
}

test.each([
  ["desert", 0.5, 0.5, 12, 20],
  ["forest-sparse", 1, 0.75, 14, 14],
  ["forest-medium", 1, 0.5, 16, 14],
  ["forest-dense", 1, 0.5, 18, 14],
  ["hills", 0.75, 0.5, 14, 12],
  ["jungle", 0.75, 0.25, 16, 14],
  ["moor", 1, 0.75, 14, 16],
  ["mountains", 0.75, 0.5, 16, 18],
  ["plains", 1, 0.75, 12, 12],
  ["swamp", 0.75, 0.5, 15, 16],
  ["tundra", 0.75, 0.75, 12, 18],
])("%s is x%s by road and x%s off it, with DCs %s and %s", (terrain, road, trackless, navigationDC, forageDC) => {
  const paths = ["highway", "cobbled", "road", "track", "trail", "poor-trail", "trackless"];
  expect(paths.map((path) => watchOn({ terrain, path }).miles / 12)).toEqual([1, 1, road, road, road, road, trackless]);
  expect(watchOn({ terrain })).toMatchObject({ navigationDC, forageDC, mustNavigate: false });
  expect(watchOn({ terrain, path: "poor-trail" })).toMatchObject({ navigationDC: 12, mustNavigate: true });
  expect(watchOn({ terrain, path: "trackless" })).toMatchObject({ navigationDC: navigationDC + 2, mustNavigate: true });
});

test.each([
  ["extreme-climate", 0.75],
  ["giant-terrain", 0.75],
  ["hurricane", 0.1],
  ["leading-mount", 0.75],
  ["poor-visibility", 0.5],
  ["river-crossing", 0.75],
  ["snow", 0.5],
  ["snow-heavy", 0.25],
  ["storm", 0.75],
  ["storm-powerful", 0.5],
])("%s is x%s", (condition, factor) => {
  expect(watchOn({ conditions: [condition] }).miles).toBeCloseTo(12 * factor);
});
