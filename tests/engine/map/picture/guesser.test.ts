import { expect, test } from "vitest";
import { MAX_PICTURE_CELLS, PictureGuesser } from "../../../../src/engine/map/picture/guesser";
import { CELL } from "./land";
import { stamped } from "./styles";
import { teach } from "./teach";

const land = stamped(2);
const guesser = new PictureGuesser(land.picture, land.cells, CELL);
const oneOfEach = (terrains: string[]) => new Map(terrains.map((terrain) => [land.key.indexOf(terrain), terrain]));

test("25 clicks tell apart terrains that share a colour, and join those that have two", () => {
  expect(teach(guesser, land, 25, 1)).toBeGreaterThan(0.95);
});

test("with no example it guesses nothing", () => {
  expect(guesser.guess(new Map())).toEqual({ terrains: [], leastSure: [] });
});

test("it is least sure of a terrain that it has not been shown", () => {
  const { leastSure } = guesser.guess(oneOfEach([...new Set(land.key)].filter((terrain) => terrain !== "water")));
  expect(land.key[leastSure[0]]).toBe("water");
});

test("a correction spreads to the cells that look like it", () => {
  const hillsFound = (shown: string[]) =>
    guesser
      .guess(oneOfEach(shown))
      .terrains.filter((terrain, cell) => terrain === "hills" && land.key[cell] === "hills");
  const hills = land.key.filter((terrain) => terrain === "hills");
  expect(hillsFound(["plains", "water", "hills"]).length).toBeGreaterThan(0.9 * hills.length);
});

test("on a blank picture the GM's word stands, even for cells past its edge", () => {
  const blank = { data: new Uint8ClampedArray(4 * 10 * 10), width: 10, height: 10 };
  const centres = [-5, 5, 15].map((x) => ({ x, y: 5 }));
  const shown = new Map([
    [0, "moor"],
    [1, "hills"],
  ]);
  expect(new PictureGuesser(blank, centres, 10).guess(shown)).toEqual({
    terrains: ["moor", "hills", "moor"],
    leastSure: [],
  });
});

test("it does not ask about cells that the picture's edge cuts", () => {
  const cut = land.cells.slice(0, 30).map(({ x }) => ({ x, y: 0 }));
  const { leastSure } = new PictureGuesser(land.picture, [land.cells[100], land.cells[400], ...cut], CELL).guess(
    new Map([[0, "moor"]]),
  );
  expect(leastSure).toEqual([1]);
});

test("too many cells are refused", () => {
  const centres = new Array(MAX_PICTURE_CELLS + 1).fill({ x: 0, y: 0 });
  expect(() => new PictureGuesser(land.picture, centres, CELL)).toThrow("too many");
});
