import { pictureOf, type Point } from "../map/frame";
import type { TokenIds } from "./schema";

// A spot is a point counted from the corner of the scene's picture, so that it outlasts a change of padding.

export function toSpot(scene: Scene, { x, y }: Point): Point {
  const picture = pictureOf(scene);
  return { x: x - picture.x, y: y - picture.y };
}

export function fromSpot(scene: Scene, { x, y }: Point): Point {
  const picture = pictureOf(scene);
  return { x: x + picture.x, y: y + picture.y };
}

/** Positions are whole pixels, and centres are not. */
export function isSameSpot(a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) < 1.5;
}

export interface Placed {
  scene: Scene;
  token: TokenDocument;
}

export function idsOf({ scene, token }: Placed): TokenIds {
  return { sceneId: scene.id ?? "", tokenId: token.id ?? "" };
}

export function placedBy({ sceneId, tokenId }: TokenIds): Placed | undefined {
  const scene = game.scenes.get(sceneId);
  const token = scene?.tokens.get(tokenId);
  return scene && token && { scene, token };
}

/** Of a token with its corner here. By default, where it is stored: `x` and `y` follow its animation. */
export function centreOf(token: TokenDocument, corner: Point = token._source): Point {
  const { width, height } = token.getSize();
  return { x: corner.x + width / 2, y: corner.y + height / 2 };
}

export function cornerFor(token: TokenDocument, centre: Point): Point {
  const { width, height } = token.getSize();
  return { x: Math.round(centre.x - width / 2), y: Math.round(centre.y - height / 2) };
}

export function spotOf({ scene, token }: Placed): Point {
  return toSpot(scene, centreOf(token));
}
