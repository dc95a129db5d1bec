export interface Point {
  x: number;
  y: number;
}
export interface Offset {
  i: number;
  j: number;
}
export interface Rectangle extends Point {
  width: number;
  height: number;
}
export type Coordinates = Point | Offset;
export interface GridConfiguration {
  size: number;
  distance?: number;
  units?: string;
  color?: string;
  alpha?: number;
  thickness?: number;
}
type CostFunction = (from: Offset, to: Offset, distance: number, segment: object) => number;
type Waypoint = Coordinates & { teleport?: boolean; measure?: boolean; cost?: number | CostFunction };

/** Foundry answers coordinates that carry a height in three dimensions, which is never what a flat map wants. */
export function flat<T extends object>(coords: T): T {
  if ("elevation" in coords || "k" in coords) {
    throw new Error("Sandbox: `elevation` or `k` selects the grid's 3D form. Pass a bare {x, y} or {i, j}.");
  }
  return coords;
}

const NO_LENGTH = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };

export abstract class BaseGrid {
  abstract readonly type: number;
  size: number;
  sizeX: number;
  sizeY: number;
  distance: number;
  units: string;
  color: string;
  alpha: number;
  thickness: number;

  constructor({ size, distance = 1, units = "", color = "#000000", alpha = 0.2, thickness = 1 }: GridConfiguration) {
    if (!(size > 0) || !(distance > 0)) throw new Error("A grid's size and distance must be positive numbers.");
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
    this.color = color;
    this.alpha = alpha;
    this.thickness = thickness;
  }

  get isGridless() {
    return this.type === 0;
  }
  get isSquare() {
    return this.type === 1;
  }
  get isHexagonal() {
    return this.type >= 2;
  }

  abstract getOffset(coords: Coordinates): Offset;
  abstract getCenterPoint(coords: Coordinates): Point;
  abstract getAdjacentOffsets(coords: Coordinates): Offset[];
  abstract getShape(): Point[];
  abstract getOffsetRange(bounds: Rectangle): [number, number, number, number];
  /** The cells from one to another, both included. */
  protected abstract _line(from: Offset, to: Offset): Offset[];

  /** The padding on each side, in pixels. */
  protected _padding(width: number, height: number, padding: number): Point {
    const wholeCells = (length: number) => Math.ceil((length * padding) / this.size) * this.size;
    return { x: wholeCells(width), y: wholeCells(height) };
  }

  calculateDimensions(sceneWidth: number, sceneHeight: number, padding: number) {
    const { x, y } = this._padding(sceneWidth, sceneHeight, padding);
    const width = sceneWidth + 2 * x;
    const height = sceneHeight + 2 * y;
    const [, , rows, columns] = this.getOffsetRange({ x: 0, y: 0, width, height });
    return { width, height, x, y, rows, columns };
  }

  getTopLeftPoint(coords: Coordinates): Point {
    const { x, y } = this.getCenterPoint(coords);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(coords: Coordinates): Point[] {
    const center = this.getCenterPoint(coords);
    return this.getShape().map(({ x, y }) => ({ x: center.x + x, y: center.y + y }));
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    const other = this.getOffset(b);
    return this.getAdjacentOffsets(a).some(({ i, j }) => i === other.i && j === other.j);
  }

  getDirectPath(waypoints: Coordinates[]): Offset[] {
    const cells = waypoints.map((waypoint) => this.getOffset(waypoint));
    return cells.flatMap((cell, n) => (n === 0 ? [cell] : this._line(cells[n - 1], cell).slice(1)));
  }

  /** The length of one step in cells, given how many diagonal steps came before it. */
  protected _measureStep(from: Offset, to: Offset, diagonalsBefore: number): { cells: number; diagonal: boolean };
  protected _measureStep() {
    return { cells: 1, diagonal: false };
  }

  measurePath(waypoints: Waypoint[], { cost }: { cost?: CostFunction } = {}) {
    const total = { ...NO_LENGTH };
    const result = { waypoints: waypoints.length ? [{ ...total }] : [], segments: [] as (typeof total)[] };
    for (let n = 1; n < waypoints.length; n++) {
      const segment = this.#measureSegment(waypoints[n - 1], waypoints[n], total.diagonals, cost);
      for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += segment[key];
      result.segments.push(segment);
      result.waypoints.push({ ...total });
    }
    return { ...total, ...result };
  }

  #measureSegment(from: Waypoint, to: Waypoint, diagonalsBefore: number, defaultCost?: CostFunction) {
    const segment = { ...NO_LENGTH };
    if (to.measure === false) return segment;
    const [a, b] = [from, to].map((end) => ("x" in end ? flat(end) : this.getCenterPoint(end)));
    segment.euclidean = (Math.hypot(b.x - a.x, b.y - a.y) / this.size) * this.distance;

    const cost = to.cost ?? defaultCost ?? ((_from, _to, distance) => distance);
    const price = (start: Offset, end: Offset, distance: number) =>
      typeof cost === "number" ? cost : cost(start, end, distance, to);
    const path = this.getDirectPath([from, to]);
    const inOneGo = this.isGridless || to.teleport || typeof cost === "number";
    if (this.isGridless) segment.distance = segment.euclidean;
    for (let n = 1; n < path.length && !this.isGridless; n++) {
      const { cells, diagonal } = this._measureStep(path[n - 1], path[n], diagonalsBefore + segment.diagonals);
      segment.spaces++;
      segment.diagonals += Number(diagonal);
      segment.distance += cells * this.distance;
      if (!inOneGo) segment.cost += price(path[n - 1], path[n], cells * this.distance);
    }
    if (inOneGo) segment.cost = price(path[0], path.at(-1)!, segment.distance);
    return segment;
  }
}
