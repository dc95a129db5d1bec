import { BaseGrid, flat, type Coordinates, type Offset, type Point, type Rectangle } from "./base-grid";

/** With no grid, each pixel is a cell with no shape and no neighbours. */
export class GridlessGrid extends BaseGrid {
  readonly type = 0;

  getOffset(coords: Coordinates): Offset {
    const { x, y } = this.getCenterPoint(coords);
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  getCenterPoint(coords: Coordinates): Point {
    flat(coords);
    return "i" in coords ? { x: coords.j, y: coords.i } : { x: coords.x, y: coords.y };
  }

  override getTopLeftPoint(coords: Coordinates): Point {
    return this.getCenterPoint(coords);
  }

  getAdjacentOffsets(): Offset[] {
    return [];
  }

  getShape(): Point[] {
    return [];
  }

  getOffsetRange({ x, y, width, height }: Rectangle): [number, number, number, number] {
    const { i, j } = this.getOffset({ x, y });
    return width > 0 && height > 0 ? [i, j, Math.ceil(y + height), Math.ceil(x + width)] : [i, j, i, j];
  }

  protected _line(from: Offset, to: Offset): Offset[] {
    return from.i === to.i && from.j === to.j ? [from] : [from, to];
  }
}
