import { BaseGrid, flat } from "./base-grid";
import type { Coordinates, GridConfiguration, Offset, Point, Rectangle } from "./base-grid";

export interface Cube {
  q: number;
  r: number;
  s: number;
}

/** Adding zero turns -0 into 0. */
const cube = (q: number, r: number): Cube => ({ q: q + 0, r: r + 0, s: 0 - q - r });
const NEIGHBOURS = [cube(-1, 0), cube(-1, 1), cube(0, -1), cube(0, 1), cube(1, -1), cube(1, 0)];

/**
 * The usual odd and even layouts. A "line" is a column of flat-topped hexes, or a row of pointy ones; a line that is
 * not shifted starts with half a hex, centred on the canvas's edge.
 */
export class HexagonalGrid extends BaseGrid {
  readonly type: number;
  columns: boolean;
  even: boolean;

  constructor(config: GridConfiguration & { columns?: boolean; even?: boolean }) {
    super(config);
    this.columns = config.columns ?? false;
    this.even = config.even ?? false;
    this.type = (this.columns ? 4 : 2) + Number(this.even);
    this[this.columns ? "sizeX" : "sizeY"] = (2 * this.size) / Math.sqrt(3);
  }

  static cubeRound({ q, r, s }: Cube): Cube {
    const [wholeQ, wholeR, wholeS] = [q, r, s].map(Math.round);
    const [errorQ, errorR, errorS] = [wholeQ - q, wholeR - r, wholeS - s].map(Math.abs);
    if (errorQ > errorR && errorQ > errorS) return cube(-wholeR - wholeS, wholeR);
    return errorR > errorS ? cube(wholeQ, -wholeQ - wholeS) : cube(wholeQ, wholeR);
  }

  static cubeDistance(a: Cube, b: Cube): number {
    return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
  }

  /** Pixels from one line to the next. */
  private get _stride() {
    return (this.size * Math.sqrt(3)) / 2;
  }

  private _skew(line: number) {
    return (line + (this.even ? 1 : -1) * (line & 1)) / 2;
  }

  offsetToCube(offset: Offset): Cube {
    const { i, j } = flat(offset);
    return this.columns ? cube(j, i - this._skew(j)) : cube(j - this._skew(i), i);
  }

  cubeToOffset(coords: Cube): Offset {
    const { q, r } = flat(coords);
    return this.columns ? { i: r + this._skew(q), j: q } : { i: r, j: q + this._skew(r) };
  }

  cubeToPoint(coords: Cube): Point {
    const { q, r } = flat(coords);
    const [line, place] = this.columns ? [q, r] : [r, q];
    const across = this._stride * (line + 2 / 3);
    const along = this.size * (place + line / 2 + Number(this.even) / 2);
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  pointToCube(point: Point): Cube {
    const { x, y } = flat(point);
    const [across, along] = this.columns ? [x, y] : [y, x];
    const line = across / this._stride - 2 / 3;
    const place = along / this.size - line / 2 - Number(this.even) / 2;
    return this.columns ? cube(line, place) : cube(place, line);
  }

  getCube(coords: Coordinates | Cube): Cube {
    if ("i" in coords) return this.offsetToCube(coords);
    return HexagonalGrid.cubeRound("q" in coords ? flat(coords) : this.pointToCube(coords));
  }

  getOffset(coords: Coordinates | Cube): Offset {
    return this.cubeToOffset(this.getCube(coords));
  }

  getCenterPoint(coords: Coordinates | Cube): Point {
    return this.cubeToPoint(this.getCube(coords));
  }

  getAdjacentCubes(coords: Coordinates | Cube): Cube[] {
    const { q, r } = this.getCube(coords);
    return NEIGHBOURS.map((step) => cube(q + step.q, r + step.r));
  }

  getAdjacentOffsets(coords: Coordinates | Cube): Offset[] {
    return this.getAdjacentCubes(coords).map((neighbour) => this.cubeToOffset(neighbour));
  }

  /** Clockwise, from the left vertex for columns and from the top one for rows. */
  getShape(): Point[] {
    const radius = this.size / Math.sqrt(3);
    return NEIGHBOURS.map((_, corner) => {
      const angle = (corner * Math.PI) / 3 - (this.columns ? Math.PI : Math.PI / 2);
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
  }

  getOffsetRange({ x, y, width, height }: Rectangle): [number, number, number, number] {
    const first = this.getOffset({ x, y });
    if (width <= 0 || height <= 0) return [first.i, first.j, first.i, first.j];
    // The extreme cells are all near the corners: try each corner, and a cell's length of both its sides.
    const near = (start: number, length: number) =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((eighths) => {
        const inset = Math.min(1e-6 + (eighths * this.size) / 8, length / 2);
        return [start + inset, start + length - inset];
      });
    const cells = near(x, width).flatMap((px) => near(y, height).map((py) => this.getOffset({ x: px, y: py })));
    const rows = cells.map(({ i }) => i);
    const columns = cells.map(({ j }) => j);
    return [Math.min(...rows), Math.min(...columns), Math.max(...rows) + 1, Math.max(...columns) + 1];
  }

  /** Whole hexes, and an even number of lines, so that padding never moves the grid against the picture. */
  protected override _padding(width: number, height: number, padding: number): Point {
    const roundUp = (length: number, unit: number) => Math.ceil((length * padding) / unit) * unit;
    const [unitX, unitY] = this.columns ? [2 * this._stride, this.size] : [this.size, 2 * this._stride];
    return { x: roundUp(width, unitX), y: roundUp(height, unitY) };
  }

  protected _line(from: Offset, to: Offset): Offset[] {
    const [a, b] = [this.offsetToCube(from), this.offsetToCube(to)];
    const steps = HexagonalGrid.cubeDistance(a, b);
    return Array.from({ length: steps + 1 }, (_, n) => {
      const part = n / (steps || 1);
      // The nudge keeps a line that runs along an edge on one side of it.
      return this.getOffset(cube(a.q + (b.q - a.q) * part + 1e-6, a.r + (b.r - a.r) * part + 2e-6));
    });
  }
}
