import { defineHex, Grid, Orientation, rectangle } from "honeycomb-grid";
import { describe, expect, test } from "vitest";
import { type At, LAYOUTS } from "../../../src/engine/map/data";
import {
  areNeighbours,
  cellsAround,
  cellsIn,
  distanceBetween,
  lineBetween,
  neighbourOf,
  neighboursOf,
  stepsBetween,
} from "../../../src/engine/map/geometry";

const CELLS = [...cellsIn({ left: -3, top: -3, right: 4, bottom: 4 })];

describe.each(["odd-q", "even-q", "odd-r", "even-r"] as const)("%s, against honeycomb-grid", (layout) => {
  const Hex = defineHex({
    orientation: layout.endsWith("q") ? Orientation.FLAT : Orientation.POINTY,
    offset: layout.startsWith("odd") ? -1 : 1,
  });
  const grid = new Grid(Hex, rectangle({ start: { col: -5, row: -5 }, width: 12, height: 12 }));
  const hexAt = ([col, row]: At) => new Hex({ col, row });

  test("has the same neighbours, clockwise", () => {
    for (const at of CELLS) {
      const centre = hexAt(at);
      const bearing = ({ x, y }) => (Math.atan2(x - centre.x, centre.y - y) + 2 * Math.PI + 0.6) % (2 * Math.PI);
      const around = grid.toArray().filter((hex) => grid.distance(centre, hex) === 1);
      around.sort((a, b) => bearing(a) - bearing(b));
      expect(neighboursOf(layout, at)).toEqual(around.map(({ col, row }) => [col + 0, row + 0]));
    }
  });

  test("has the same distances", () => {
    for (const a of CELLS) {
      expect(CELLS.map((b) => distanceBetween(layout, a, b))).toEqual(
        CELLS.map((b) => grid.distance(hexAt(a), hexAt(b))),
      );
    }
  });
});

test("a square has eight neighbours, and its diagonal is √2", () => {
  expect(neighboursOf("square", [5, 5]).join(" ")).toBe("5,4 6,4 6,5 6,6 5,6 4,6 4,5 4,4");
  expect(distanceBetween("square", [0, 0], [1, 1])).toBe(Math.SQRT2);
  expect(distanceBetween("square", [0, 0], [3, 1])).toBe(2 + Math.SQRT2);
});

test("directions wrap either way", () => {
  expect(neighbourOf("odd-q", [2, 2], -1)).toEqual(neighbourOf("odd-q", [2, 2], 5));
  expect(neighbourOf("odd-q", [2, 2], 6)).toEqual([2, 1]);
});

test.each(LAYOUTS)("%s: a line goes by neighbours, in the fewest steps", (layout) => {
  for (const to of CELLS) {
    const line = lineBetween(layout, [1, 0], to);
    expect(line).toHaveLength(stepsBetween(layout, [1, 0], to) + 1);
    expect(line.at(-1)).toEqual(to);
    expect(line.slice(1).every((at, index) => areNeighbours(layout, line[index], at))).toBe(true);
  }
  expect(cellsAround(layout, [1, 1], 2)).toHaveLength(layout === "square" ? 25 : 19);
});
