import type { At, MapData } from "../../src/engine/map/data";
import { cellsIn, isWithin, lineBetween } from "../../src/engine/map/geometry";

/** A small seeded generator (Park and Miller's), giving numbers from 0 up to 1. */
export function seeded(seed: number): () => number {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Smooth noise from 0 to 1, with features about `span` cells across. */
function noise(random: () => number, side: number, span: number): (at: At) => number {
  const knots = Math.ceil(side / span) + 2;
  const values = Array.from({ length: knots * knots }, random);
  return ([column, row]) => {
    const [x, y] = [column / span, row / span];
    const corner = Math.floor(y) * knots + Math.floor(x);
    const across = (first: number) => values[first] + (values[first + 1] - values[first]) * (x % 1);
    return across(corner) + (across(corner + knots) - across(corner)) * (y % 1);
  };
}

function terrainOf(height: number, damp: number): string {
  if (height < 0.24) return "water";
  if (height > 0.72) return "mountains";
  if (height > 0.62) return "hills";
  if (damp > 0.68) return height < 0.4 ? "swamp" : "forest-dense";
  return damp > 0.55 ? "forest-medium" : damp > 0.27 ? "plains" : "desert";
}

/** Ordinary geography: lakes, ranges and woods with ragged edges, and a road or river for every 600 hexes. */
export function geography(side: number): MapData {
  const random = seeded(side);
  const [land, ridges, rain, patches] = [24, 5, 16, 4].map((span) => noise(random, side, span));
  const bounds = { left: 0, top: 0, right: side - 1, bottom: side - 1 };
  const hexes = [...cellsIn(bounds)].map((at) => ({
    at,
    terrain: terrainOf(0.75 * land(at) + 0.25 * ridges(at), 0.75 * rain(at) + 0.25 * patches(at)),
  }));
  const within = (span: number) => Math.floor(random() * span);
  const paths = Array.from({ length: Math.ceil(side ** 2 / 600) }, (_, index) => {
    const from: At = [within(side), within(side)];
    const line = lineBetween("odd-q", from, [from[0] + within(61) - 30, from[1] + within(61) - 30]);
    const edge = line.findIndex((at) => !isWithin(bounds, at));
    return { kind: ["highway", "road", "trail", "river"][index % 4], through: edge < 0 ? line : line.slice(0, edge) };
  });
  return { layout: "odd-q", hexMiles: 6, hexes, paths };
}
