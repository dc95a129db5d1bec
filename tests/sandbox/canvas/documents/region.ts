import { Bounds, Polygon, Rectangle } from "pixi.js";
import { Document } from "../../core/document";
import type { Data } from "../../core/environment";
import { only, violation } from "../../core/strict";

const ROUND_SHAPE_CORNERS = 64;
const UNIT_SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const UNIT_CIRCLE = Array.from({ length: ROUND_SHAPE_CORNERS }, (_, n) => {
  const angle = (2 * Math.PI * n) / ROUND_SHAPE_CORNERS;
  return [Math.cos(angle), Math.sin(angle)];
});

export function polygonOf(shape: Data): Polygon {
  const { type, x, y, width, height, radius, radiusX = radius, radiusY = radius, rotation = 0 } = shape;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const place = (unit: number[][], centreX: number, centreY: number, reachX: number, reachY: number) =>
    new Polygon(
      unit.flatMap(([u, v]) => [
        centreX + u * reachX * cos - v * reachY * sin,
        centreY + u * reachX * sin + v * reachY * cos,
      ]),
    );
  if (type === "polygon") return new Polygon([...shape.points]);
  if (type === "rectangle") return place(UNIT_SQUARE, x + width / 2, y + height / 2, width / 2, height / 2);
  if (type === "circle" || type === "ellipse") return place(UNIT_CIRCLE, x, y, radiusX, radiusY);
  return violation(`A region has no shape of type "${type}".`);
}

/** Holds a behaviour's data. It has no data model, and no events reach it. */
export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";
  static override defaults() {
    return { name: "", type: "", system: {}, disabled: false };
  }

  get region() {
    return this.parent;
  }
}

export class RegionDocument extends Document {
  static override documentName = "Region";
  static override embedded = { RegionBehavior: "behaviors" };

  static override defaults() {
    return {
      name: "",
      color: "#cc6633",
      shapes: [],
      elevation: { bottom: null, top: null },
      visibility: 0,
      locked: false,
      ...only(14, { levels: [] }),
    };
  }

  override prepareData() {
    const { elevation, levels } = this._source;
    this.elevation = { bottom: elevation.bottom ?? -Infinity, top: elevation.top ?? Infinity };
    this._polygons = this.shapes.map(polygonOf);
    if (!levels) return;
    this.levels = new Set(levels);
    this.includedInLevel = (level: string | Document) =>
      levels.length === 0 || levels.includes(typeof level === "string" ? level : level.id);
  }

  get bounds(): Rectangle {
    const bounds = new Bounds();
    for (const [index, { points }] of this._polygons.entries()) {
      if (!this.shapes[index].hole) bounds.addVertexData(points, 0, points.length);
    }
    return bounds.getRectangle(new Rectangle()).clone();
  }

  /** Shapes are laid down in order: a later one fills a hole, and a later hole cuts a shape. */
  testPoint({ x, y, elevation }: Data, ...more: unknown[]): boolean {
    if (typeof elevation !== "number" || more.length) violation("Region#testPoint takes one {x, y, elevation}.");
    if (elevation < this.elevation.bottom || elevation > this.elevation.top) return false;
    const topmost = this._polygons.findLastIndex((polygon: Polygon) => polygon.contains(x, y));
    return topmost >= 0 && !this.shapes[topmost].hole;
  }
}
