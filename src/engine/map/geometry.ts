import type { At, Layout } from "./data";

/** Coordinates in which a step in one direction is the same sum everywhere. A square's are its column and row. */
export type Axial = readonly [q: number, r: number];

/** A rectangle of columns and rows, edges included. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

// prettier-ignore
const HEX_STEPS: readonly Axial[] = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]];
// prettier-ignore
const SQUARE_STEPS: readonly Axial[] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/** Clockwise from north, or from north-west where hexes lie in rows. A direction is an index into this list. */
export function stepsOf(layout: Layout): readonly Axial[] {
  return layout === "square" ? SQUARE_STEPS : HEX_STEPS;
}

export function oppositeOf(layout: Layout, direction: number): number {
  const count = stepsOf(layout).length;
  return (direction + count / 2) % count;
}

function columnSkew(layout: Layout, row: number): number {
  return layout === "odd-r" ? row >> 1 : layout === "even-r" ? (row + 1) >> 1 : 0;
}

function rowSkew(layout: Layout, column: number): number {
  return layout === "odd-q" ? column >> 1 : layout === "even-q" ? (column + 1) >> 1 : 0;
}

export function toAxial(layout: Layout, at: At): Axial {
  return [at[0] - columnSkew(layout, at[1]), at[1] - rowSkew(layout, at[0])];
}

export function fromAxial(layout: Layout, q: number, r: number): At {
  return [q + columnSkew(layout, r), r + rowSkew(layout, q)];
}

function between(layout: Layout, from: At, to: At): Axial {
  return [
    to[0] - from[0] - columnSkew(layout, to[1]) + columnSkew(layout, from[1]),
    to[1] - from[1] - rowSkew(layout, to[0]) + rowSkew(layout, from[0]),
  ];
}

export function sameCell(a: At, b: At): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** A cell's name as a key. It has no dot, which Foundry would expand. */
export function keyOf(at: At): string {
  return `${at[0]}_${at[1]}`;
}

/** Directions wrap, so one face to the left is `direction - 1`. */
export function neighbourOf(layout: Layout, at: At, direction: number): At {
  const steps = stepsOf(layout);
  const [q, r] = toAxial(layout, at);
  const [dq, dr] = steps.at(direction % steps.length) ?? [0, 0];
  return fromAxial(layout, q + dq, r + dr);
}

/** In clockwise order, whether on the map or not. */
export function neighboursOf(layout: Layout, at: At): At[] {
  return stepsOf(layout).map((_step, direction) => neighbourOf(layout, at, direction));
}

/** -1 unless the cells are neighbours. */
export function directionTo(layout: Layout, from: At, to: At): number {
  const [q, r] = between(layout, from, to);
  return stepsOf(layout).findIndex((step) => step[0] === q && step[1] === r);
}

export function areNeighbours(layout: Layout, a: At, b: At): boolean {
  return directionTo(layout, a, b) >= 0;
}

/** The length in cells of the shortest walk over an axial difference. A square's diagonal is √2. */
export function walkLength(square: boolean, q: number, r: number): number {
  const across = Math.abs(q);
  const down = Math.abs(r);
  if (!square) return (across + down + Math.abs(q + r)) / 2;
  return Math.abs(across - down) + Math.SQRT2 * Math.min(across, down);
}

/** The length in cells of the shortest walk; for neighbours, of the step. */
export function distanceBetween(layout: Layout, a: At, b: At): number {
  return walkLength(layout === "square", ...between(layout, a, b));
}

/** The fewest steps from one cell to another. */
export function stepsBetween(layout: Layout, a: At, b: At): number {
  const [q, r] = between(layout, a, b);
  return layout === "square" ? Math.max(Math.abs(q), Math.abs(r)) : walkLength(false, q, r);
}

/** Neighbouring cells along the straight line from one cell to another, both included. */
export function lineBetween(layout: Layout, from: At, to: At): At[] {
  const [q, r] = between(layout, from, to);
  const [startQ, startR] = toAxial(layout, from);
  const drift = (at: At): number => {
    const [atQ, atR] = toAxial(layout, at);
    return Math.abs((atQ - startQ) * r - (atR - startR) * q);
  };
  const line = [from];
  for (let at = from, left = stepsBetween(layout, from, to); left > 0; left--) {
    at = neighboursOf(layout, at)
      .filter((next) => stepsBetween(layout, next, to) < left)
      .reduce((best, next) => (drift(next) < drift(best) ? next : best));
    line.push(at);
  }
  return line;
}

export function* cellsIn({ left, top, right, bottom }: Bounds): Generator<At> {
  for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) yield [column, row];
}

/** The cells at most `steps` from the centre, itself included. */
export function cellsAround(layout: Layout, centre: At, steps: number): At[] {
  return [...cellsIn(boundsOf([centre], steps))].filter((at) => stepsBetween(layout, centre, at) <= steps);
}

/** With no cells, the bounds hold nothing. */
export function boundsOf(cells: Iterable<At>, margin = 0): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [column, row] of cells) {
    bounds.left = Math.min(bounds.left, column - margin);
    bounds.right = Math.max(bounds.right, column + margin);
    bounds.top = Math.min(bounds.top, row - margin);
    bounds.bottom = Math.max(bounds.bottom, row + margin);
  }
  return bounds.left === Infinity ? { left: 0, top: 0, right: -1, bottom: -1 } : bounds;
}

export function isWithin(bounds: Bounds, at: At): boolean {
  return at[0] >= bounds.left && at[0] <= bounds.right && at[1] >= bounds.top && at[1] <= bounds.bottom;
}
