import { cellsIn } from "../../../../src/engine/map/geometry";

export const CELL = 64;

/** A repeatable number from 0 to 1 for any three whole numbers. */
export function hash(seed: number, x: number, y = 0) {
  let bits = Math.imul(x, 374761393) ^ Math.imul(y, 668265263) ^ Math.imul(seed, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  bits = Math.imul(bits ^ (bits >>> 16), 2246822519);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** Smooth noise from -1 to 1, with bumps about one unit wide. */
export function noise(seed: number, x: number, y: number, octaves = 1): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [u, v] = [x - left, y - top].map((t) => t * t * (3 - 2 * t));
  const across = (row: number) => hash(seed, left, row) * (1 - u) + hash(seed, left + 1, row) * u;
  const own = 2 * (across(top) * (1 - v) + across(top + 1) * v) - 1;
  return octaves === 1 ? own : 0.7 * own + 0.4 * noise(seed + 1, 2 * x, 2 * y, octaves - 1);
}

/** A made-up country of 30 by 20 hexes, whose borders take no notice of the grid, and a blank picture to draw it on. */
export function makeLand(seed: number) {
  const [width, height] = [Math.ceil(30.34 * 0.866 * CELL), 20.5 * CELL];
  const heightAt = (x: number, y: number) => noise(seed * 100, x / (7 * CELL), y / (7 * CELL), 3);
  const terrainAt = (x: number, y: number) => {
    const [high, wet] = [heightAt(x, y), noise(seed * 100 + 10, x / (6 * CELL), y / (6 * CELL), 3)];
    if (high < -0.35) return "water";
    if (high > 0.2) return high > 0.42 ? "mountains" : "hills";
    if (wet > 0.1) return high < -0.15 ? "swamp" : "forest-medium";
    return wet < -0.3 ? "desert" : "plains";
  };
  const cells = [...cellsIn({ left: 0, top: 0, right: 29, bottom: 19 })].map((at) => ({
    at,
    x: CELL * (0.577 + 0.866 * at[0]),
    y: CELL * (at[1] + (at[0] % 2 ? 1 : 0.5)),
  }));
  // The answer key: the terrain that covers most of each hex.
  const key = cells.map(({ x, y }) => {
    const tally = new Map<string, number>();
    for (let index = 0; index < 200; index++) {
      const [reach, angle] = [0.52 * CELL * Math.sqrt(index / 200), index * 2.39996];
      const terrain = terrainAt(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
      tally.set(terrain, (tally.get(terrain) ?? 0) + 1);
    }
    return [...tally].sort((a, b) => b[1] - a[1])[0][0];
  });

  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const blend = (x: number, y: number, colour: number[], opacity = 1) => {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    for (let channel = 0; channel < 3; channel++)
      data[start + channel] += (colour[channel] - data[start + channel]) * opacity;
  };
  return {
    cells,
    key,
    heightAt,
    terrainAt,
    picture: { data, width, height },
    blend,
    eachPixel(paint: (x: number, y: number) => void) {
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) paint(x, y);
    },
    stroke([x0, y0, x1, y1]: number[], radius: number, colour: number[], opacity = 1) {
      const [dx, dy] = [x1 - x0, y1 - y0];
      for (let y = Math.floor(Math.min(y0, y1) - radius - 1); y <= Math.max(y0, y1) + radius + 1; y++) {
        for (let x = Math.floor(Math.min(x0, x1) - radius - 1); x <= Math.max(x0, x1) + radius + 1; x++) {
          const t = Math.max(0, Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1)));
          const cover = Math.min(1, radius + 0.5 - Math.hypot(x - x0 - t * dx, y - y0 - t * dy));
          if (cover > 0) blend(x, y, colour, opacity * cover);
        }
      }
    },
  };
}

export type Land = ReturnType<typeof makeLand>;
