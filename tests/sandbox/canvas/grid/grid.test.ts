import { describe, expect, test } from "vitest";
import { GridlessGrid } from "./gridless-grid";
import { HexagonalGrid } from "./hexagonal-grid";
import { GRID_DIAGONALS, SquareGrid } from "./square-grid";

const hexGrid = (type, size = 100) => new HexagonalGrid({ size, distance: 6, columns: type > 3, even: type % 2 === 1 });
const at = (i, j) => ({ i, j });
const CELLS = [at(0, 0), at(1, 1), at(3, 2), at(2, 3)];

/** For each of CELLS: the centre's x and y, then q and r. */
// prettier-ignore
const VECTORS = [
  { type: 2, rows: [[0, 57.735, 0, 0], [150, 144.338, 1, 1], [250, 317.543, 1, 3], [300, 230.94, 2, 2]] },
  { type: 3, rows: [[50, 57.735, 0, 0], [100, 144.338, 0, 1], [200, 317.543, 0, 3], [350, 230.94, 2, 2]] },
  { type: 4, rows: [[57.735, 0, 0, 0], [144.338, 150, 1, 1], [230.94, 300, 2, 2], [317.543, 250, 3, 1]] },
  { type: 5, rows: [[57.735, 50, 0, 0], [144.338, 100, 1, 0], [230.94, 350, 2, 2], [317.543, 200, 3, 0]] },
];

describe.each(VECTORS)("hex grid type $type", ({ type, rows }) => {
  const grid = hexGrid(type);

  test("centres and cubes are the standard layout's", () => {
    expect(grid.type).toBe(type);
    rows.forEach(([x, y, q, r], n) => {
      expect(grid.getCenterPoint(CELLS[n])).toEqual({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });
      expect(grid.getCube(CELLS[n])).toMatchObject({ q, r });
      expect(grid.getOffset({ x: x + 30, y: y - 30 })).toEqual(CELLS[n]);
    });
  });

  test("six neighbours lie one size away", () => {
    const from = grid.getCenterPoint(at(3, 2));
    const centres = grid.getAdjacentOffsets(at(3, 2)).map((cell) => grid.getCenterPoint(cell));
    expect(centres.map(({ x, y }) => Math.round(Math.hypot(x - from.x, y - from.y)))).toEqual(Array(6).fill(100));
  });

  test("a direct path steps from neighbour to neighbour, and is measured by its steps", () => {
    const path = grid.getDirectPath([at(-2, 1), at(7, 9)]);
    expect(path.slice(1).every((cell, n) => grid.testAdjacency(path[n], cell))).toBe(true);
    expect(grid.measurePath([at(-2, 1), at(7, 9)]).distance).toBe(6 * (path.length - 1));
  });

  test("padding leaves the grid where it was on the picture", () => {
    const { x, y } = grid.calculateDimensions(2107, 1550, 0.25);
    const first = grid.getCenterPoint(at(0, 0));
    const moved = { x: first.x + x, y: first.y + y };
    expect(grid.getCenterPoint(moved)).toEqual({ x: expect.closeTo(moved.x), y: expect.closeTo(moved.y) });
  });

  test("a range holds every cell that a rectangle touches", () => {
    const cells = [];
    for (let x = 131; x < 560; x += 2) for (let y = 78; y < 410; y += 2) cells.push(grid.getOffset({ x, y }));
    const [is, js] = ["i", "j"].map((axis) => [...new Set(cells.map((cell) => cell[axis]))]);
    const range = [Math.min(...is), Math.min(...js), Math.max(...is) + 1, Math.max(...js) + 1];
    expect(grid.getOffsetRange({ x: 130, y: 77, width: 430, height: 333 })).toEqual(range);
  });
});

test.each([
  ["EQUIDISTANT", 20],
  ["EXACT", 5 + 15 * Math.SQRT2],
  ["APPROXIMATE", 27.5],
  ["RECTILINEAR", 35],
  ["ALTERNATING_1", 25],
  ["ALTERNATING_2", 30],
  ["ILLEGAL", 35],
])("three squares down and four across under %s", (rule, feet) => {
  const grid = new SquareGrid({ size: 100, distance: 5, diagonals: GRID_DIAGONALS[rule] });
  expect(grid.measurePath([at(0, 0), at(3, 4)]).distance).toBeCloseTo(feet);
  expect(grid.getAdjacentOffsets(at(0, 0))).toHaveLength(rule === "ILLEGAL" ? 4 : 8);
});

test("with no grid, a path is as long as the crow flies and has no spaces", () => {
  const grid = new GridlessGrid({ size: 100, distance: 6 });
  expect(grid.measurePath([at(0, 0), { x: 300, y: 400 }])).toMatchObject({ distance: 30, cost: 30, spaces: 0 });
});

test("a point with an elevation is refused", () => {
  expect(() => hexGrid(4).getOffset({ x: 1, y: 1, elevation: 0 })).toThrow("3D form");
});
