import { contains, pictureOf, type Point } from "../../foundry/map/frame";
import { toSpot } from "../../foundry/party-token/position";
import type { Site } from "../../foundry/party-token/site";

export function canPointAt({ scene }: Site): boolean {
  return canvas.ready && scene.isView;
}

/** Calls `chosen` with the spot of each left click on the scene's picture. Gives the function that stops it. */
export function listenForSpot(site: Site, chosen: (spot: Point) => void): () => void {
  const { scene, land } = site;
  const { stage } = canvas;
  const listener = (event: PIXI.FederatedPointerEvent): void => {
    if (!stage || event.button !== 0 || !canPointAt(site)) return;
    const { x, y } = event.getLocalPosition(stage);
    if (!contains(pictureOf(scene), { x, y })) return;
    chosen(toSpot(scene, land.status === "ready" ? land.frame.centreOf(land.frame.cellAt({ x, y })) : { x, y }));
  };
  // On the way down, since a token keeps a click to itself.
  stage?.on("pointerdowncapture", listener);
  return () => stage?.off("pointerdowncapture", listener);
}
