import { describe, expect, test } from "vitest";
import { createMap } from "../../../src/engine/map";
import { centresPassed, spansWalked } from "../../../src/engine/road/roadside";
import { milestoneOn, signpostAt } from "../../../src/engine/road/signs";
import { RULE_SETS } from "../../../src/engine/rules/sets";
import { turns } from "../support/journeys";
import { onMap, row } from "../support/on-map";
import { plains, town } from "./support";

const [EAST, SOUTH, WEST] = [2, 4, 6];
const BRANCH = [
  [4, 0],
  [4, 1],
  [4, 2],
  [4, 3],
];
const TOWNS = [
  town("Ash", [0, 0]),
  town("Birch", [7, 0]),
  town("Cedar", [9, 0]),
  town("Deal", [11, 0]),
  town("Elm", [4, 3]),
];

function country({ main = "highway", branch = { kind: "track" }, places = TOWNS, ...more } = {}) {
  return plains(
    [
      { kind: main, through: row(0, 11) },
      { ...branch, through: BRANCH },
    ],
    places,
    more,
  );
}

const roadsOf = (data) => ({ map: createMap(data), rules: RULE_SETS.watches });
const read = (data, at) =>
  Object.fromEntries(
    signpostAt(roadsOf(data), at).map(({ direction, towns }) => [
      direction,
      towns.map(({ name, miles }) => `${name} ${miles}`),
    ]),
  );

describe("a signpost", () => {
  test("at a junction names the two nearest settlements down each way, by road", () => {
    expect(read(country(), [4, 0])).toEqual({
      [EAST]: ["Birch 18", "Cedar 30"],
      [SOUTH]: ["Elm 18"],
      [WEST]: ["Ash 24"],
    });
  });

  test("stands where a road leaves a settlement, and not along the way", () => {
    expect(read(country(), [0, 0])).toEqual({ [EAST]: ["Birch 42", "Elm 42"] });
    expect(read(country(), [2, 0])).toEqual({});
  });

  test("needs a dirt road or better", () => {
    expect(read(country({ main: "road" }), [4, 0])).not.toEqual({});
    expect(read(country({ main: "trail" }), [4, 0])).toEqual({});
    expect(read(country(), [4, 3])).toEqual({});
  });

  test("knows nothing of hidden places, hidden paths, rivers or anything but settlements", () => {
    const places = [
      town("Ash", [0, 0]),
      town("Lair", [6, 0], { hidden: true }),
      town("Inn", [5, 0], { kind: "roadhouse" }),
      town("Elm", [4, 3]),
    ];
    expect(read(country({ places }), [4, 0])).toEqual({ [SOUTH]: ["Elm 18"], [WEST]: ["Ash 24"] });
    expect(read(country({ places }), [6, 0])).toEqual({});
    for (const branch of [{ kind: "road", hidden: true }, { kind: "river" }]) {
      expect(read(country({ places, branch }), [4, 0])).toEqual({});
      expect(read(country({ places, branch }), [0, 0])).toEqual({});
    }
  });
});

describe("a milestone", () => {
  const on = (data, from, to, [startMiles, endMiles] = [0, 6]) => {
    const stone = milestoneOn(roadsOf(data), { from: [from, 0], to: [to, 0], startMiles, endMiles });
    return stone && Object.values(stone).map(({ name, miles }) => `${name} ${miles}`);
  };

  test("stands every 5 miles from the last settlement, or every 10 if the scene says so", () => {
    expect(on(country(), 0, 1)).toEqual(["Ash 5", "Birch 37"]);
    expect(on(country(), 0, 1, [0, 4.9])).toBeUndefined();
    expect(on(country(), 0, 1, [5, 6])).toBeUndefined();
    expect(on(country({ milestoneMiles: 10 }), 0, 1)).toBeUndefined();
    expect(on(country({ milestoneMiles: 10 }), 1, 2)).toEqual(["Ash 10", "Birch 32"]);
    expect(on(country(), 7, 6)).toEqual(["Birch 5", "Ash 37"]);
  });

  test("stands only on paving and cobbles", () => {
    expect(on(country({ main: "cobbled" }), 0, 1)).toBeDefined();
    expect(on(country({ main: "road" }), 0, 1)).toBeUndefined();
  });

  test("names the town on its own road before a nearer one on a side road", () => {
    expect(on(country({ places: [TOWNS[0], TOWNS[3], TOWNS[4]] }), 0, 1)).toEqual(["Ash 5", "Deal 61"]);
  });

  test("counts down to the next settlement where none lies behind, and ignores hidden ones", () => {
    const places = [town("Lair", [0, 0], { hidden: true }), TOWNS[1]];
    expect(on(country({ places }), 0, 1)).toEqual(["Birch 40"]);
    expect(on(country({ places: places.slice(0, 1) }), 0, 1)).toBeUndefined();
  });
});

test("a march covers each mile of the road once, however it is split", () => {
  const party = onMap(country(), { rules: "strides", to: [5, 0] });
  const spans = [];
  for (const hours of [1, 1, 3, 1, 4]) {
    const before = structuredClone(party.state);
    const { events } = party.travel([turns(["walk", hours])]);
    spans.push(...spansWalked(party.map, { before, after: party.state, events }));
  }
  let miles = 0;
  for (const { from, startMiles, endMiles } of spans) {
    expect(from[0] * 6 + startMiles).toBeCloseTo(miles);
    miles = from[0] * 6 + endMiles;
  }
  expect(miles).toBe(30);
  expect([...new Set(centresPassed(party.map, spans).map(({ at }) => at[0]))]).toEqual([0, 1, 2, 3, 4, 5]);
});
