import type { Point } from "../grid/base-grid";
import { REGION_GRID, terrainAt, type At } from "../sample-region";

/** A number from 0 to 1 that is always the same for the same inputs, so the picture never changes. */
export function noise(...inputs: number[]): number {
  const mixed = inputs.reduce((hash, input) => Math.imul(hash ^ (hash >>> 15) ^ Math.round(input), 0x2c1b3c6d), 77);
  return (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

export function wobble({ x, y }: Point, pixels: number): Point {
  return { x: x + (noise(x, y, 1) - 0.5) * 2 * pixels, y: y + (noise(x, y, 2) - 0.5) * 2 * pixels };
}

export const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
export const pair = ({ x, y }: Point) => `${Math.round(x)} ${Math.round(y)}`;

/** The map's hexes and a margin around them, so that outlines close out of sight. */
export const HEXES_WITH_MARGIN: At[] = Array.from({ length: 28 * 20 }, (_, n) => [
  (n % 28) - 2,
  Math.floor(n / 28) - 2,
]);

/** Adds a wandering point between each two. */
export function roughen(points: Point[], pixels: number): Point[] {
  return points.flatMap((point, n) => (n ? [wobble(midpoint(points[n - 1], point), pixels), point] : [point]));
}

/** Path data that curves past the points, from the first to the last. */
export function curve(points: Point[]): string {
  const bends = points.slice(1, -1).map((point, n) => `Q${pair(point)} ${pair(midpoint(point, points[n + 2]))}`);
  return `M${pair(points[0])}${bends.join("")}L${pair(points.at(-1)!)}`;
}

/** Path data for the land of these terrains, with the hexes' corners worn away. */
export function outline(terrains: string[]): string {
  const edges = new Map<string, [Point, Point]>();
  const key = ({ x, y }: Point) => pair({ x: x + 0.01, y: y + 0.01 });
  for (const [j, i] of HEXES_WITH_MARGIN.filter((at) => terrains.includes(terrainAt(at)))) {
    REGION_GRID.getVertices({ i, j }).forEach((from, n, corners) => {
      const to = corners[(n + 1) % 6];
      // An edge that two of the hexes share is inside the shape.
      if (!edges.delete(`${key(to)},${key(from)}`)) edges.set(`${key(from)},${key(to)}`, [from, to]);
    });
  }

  const onward = new Map([...edges.values()].map(([from, to]) => [key(from), { from, to }]));
  let path = "";
  for (let edge of onward.values()) {
    const loop: Point[] = [];
    for (; onward.delete(key(edge.from)); edge = onward.get(key(edge.to)) ?? edge) {
      loop.push(wobble(midpoint(edge.from, edge.to), 11));
    }
    path += `${curve(roughen([...loop, loop[0]], 8))}Z`;
  }
  return path;
}
