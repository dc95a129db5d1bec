import { BaseGrid, flat } from "./base-grid";
import type { Coordinates, GridConfiguration, Offset, Point, Rectangle } from "./base-grid";

export const GRID_DIAGONALS = {
  EQUIDISTANT: 0,
  EXACT: 1,
  APPROXIMATE: 2,
  RECTILINEAR: 3,
  ALTERNATING_1: 4,
  ALTERNATING_2: 5,
  ILLEGAL: 6,
};

/** The lengths of the first and second diagonal step, by rule. */
const DIAGONAL_CELLS = [[1], [Math.SQRT2], [1.5], [2], [1, 2], [2, 1]];

export class SquareGrid extends BaseGrid {
  readonly type = 1;
  diagonals: number;

  constructor(config: GridConfiguration & { diagonals?: number }) {
    super(config);
    this.diagonals = config.diagonals ?? GRID_DIAGONALS.EQUIDISTANT;
  }

  getOffset(coords: Coordinates): Offset {
    flat(coords);
    if ("i" in coords) return { i: coords.i, j: coords.j };
    return { i: Math.floor(coords.y / this.size), j: Math.floor(coords.x / this.size) };
  }

  getCenterPoint(coords: Coordinates): Point {
    const { i, j } = this.getOffset(coords);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  getAdjacentOffsets(coords: Coordinates): Offset[] {
    const { i, j } = this.getOffset(coords);
    const reach = this.diagonals === GRID_DIAGONALS.ILLEGAL ? [1] : [1, 2];
    return [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1]
        .filter((across) => reach.includes(Math.abs(down) + Math.abs(across)))
        .map((across) => ({ i: i + down, j: j + across })),
    );
  }

  getShape(): Point[] {
    const half = this.size / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }

  getOffsetRange({ x, y, width, height }: Rectangle): [number, number, number, number] {
    const { i, j } = this.getOffset({ x, y });
    if (width <= 0 || height <= 0) return [i, j, i, j];
    return [i, j, Math.ceil((y + height) / this.size), Math.ceil((x + width) / this.size)];
  }

  protected _line(from: Offset, to: Offset): Offset[] {
    const steps = Math.max(Math.abs(to.i - from.i), Math.abs(to.j - from.j));
    const cells = [from];
    for (let n = 1; n <= steps; n++) {
      const i = from.i + Math.round(((to.i - from.i) * n) / steps);
      const j = from.j + Math.round(((to.j - from.j) * n) / steps);
      const last = cells.at(-1)!;
      if (this.diagonals === GRID_DIAGONALS.ILLEGAL && last.i !== i && last.j !== j) cells.push({ i: last.i, j });
      cells.push({ i, j });
    }
    return cells;
  }

  protected override _measureStep(from: Offset, to: Offset, diagonalsBefore: number) {
    if (from.i === to.i || from.j === to.j) return { cells: 1, diagonal: false };
    const lengths = DIAGONAL_CELLS[this.diagonals];
    return { cells: lengths[diagonalsBefore % lengths.length], diagonal: true };
  }
}
