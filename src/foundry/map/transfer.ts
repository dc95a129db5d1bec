import { OFF_MAP } from "../../engine/map/cell";
import { createMap } from "../../engine/map/create";
import type { At, Layout, MapData, Place } from "../../engine/map/data";
import { toMapData } from "../../engine/map/export";
import { type Bounds, boundsOf, cellsIn, keyOf, neighbourOf } from "../../engine/map/geometry";
import { Painting } from "../../engine/map/painting";
import type { Means } from "../../engine/map/step";
import { TravelMap } from "../../engine/map/travel-map";
import { anchorInCorner, frameOf, GRID_TYPE_OF, layoutOf } from "./frame";
import { Edit } from "./history";
import { MILES_PER_UNIT, unitsOf } from "./scale";
import { sceneMapOf } from "./scene-map";
import type { Anchor, Patch, StoredMap } from "./stored";

export interface ReplaceOptions extends Pick<Means, "rules"> {
  /** Give the scene the map's own grid and size. That stretches its picture, so it suits a scene with none. */
  resize?: boolean;
}

/** Columns of hexes, rows of hexes, or squares. */
export function sameShape(a: Layout, b: Layout | undefined): boolean {
  return a.at(-1) === b?.at(-1);
}

/** The patch that leaves nothing of the old chunks and places. */
export function replacement(stored: StoredMap, painting: Painting, places: readonly Place[]): Patch {
  const byCell: Record<string, Place[]> = Object.fromEntries(Object.keys(stored.places).map((key) => [key, []]));
  for (const place of places) (byCell[keyOf(place.at)] ??= []).push(place);
  const emptied = Object.fromEntries(Object.keys(stored.chunks).map((key) => [key, ""]));
  return { chunks: { ...emptied, ...painting.toChunks() }, places: byCell };
}

/** Puts the map's first cell in the picture's corner, or one further in if its neighbours would be cut off. */
function anchorFor(scene: Scene, sceneLayout: Layout, { layout, bounds: { left, top } }: TravelMap): Anchor {
  const anchor = anchorInCorner(scene, sceneLayout, layout, [left, top]);
  const frame = frameOf(scene, anchor);
  const { size } = scene.grid;
  const x = anchor.x + (frame.nearCentreOf([left, top + 1]).x < frame.picture.x - size / 4 ? size : 0);
  const y = anchor.y + (frame.nearCentreOf([left + 1, top]).y < frame.picture.y - size / 4 ? size : 0);
  return { ...anchor, x, y };
}

/** The grid and the picture that just hold a map, with every cell whole. */
function sceneToFit(layout: Layout, { left, top, right, bottom }: Bounds, size: number): Record<string, number> {
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  const along = (cells: number): number => Math.round((cells + 0.5) * size);
  const across = (lines: number): number => Math.round(((lines + 1 / 3) * size * Math.sqrt(3)) / 2);
  if (layout === "square") return { "grid.type": GRID_TYPE_OF.square, width: columns * size, height: rows * size };
  const inColumns = layout.endsWith("q");
  const [width, height] = inColumns ? [across(columns), along(rows)] : [along(columns), across(rows)];
  const firstIsShifted = Boolean((inColumns ? left : top) & 1) === layout.startsWith("odd");
  return { "grid.type": GRID_TYPE_OF[`${firstIsShifted ? "odd" : "even"}-${inColumns ? "q" : "r"}`], width, height };
}

/**
 * Replaces a scene's whole map, as one edit. The scene takes the map's scale, and its grid if that has another shape.
 * Returns how many hexes lie beyond the picture: they are kept, and come into play if the scene is made larger.
 */
export async function replaceMap(scene: Scene, data: MapData, options: ReplaceOptions = {}): Promise<number> {
  const source = createMap(data, options);
  const sceneMap = sceneMapOf(scene);
  const edit = new Edit(sceneMap);
  const units = unitsOf(scene);
  await edit.updateScene({
    "grid.distance": Number((source.hexMiles / MILES_PER_UNIT[units ?? "mi"]).toPrecision(15)),
    ...(!units && { "grid.units": "mi" }),
    ...(!sameShape(source.layout, layoutOf(scene)) && { "grid.type": GRID_TYPE_OF[source.layout] }),
    ...(options.resize && sceneToFit(source.layout, source.bounds, scene.grid.size)),
  });
  const anchor = anchorFor(scene, layoutOf(scene) ?? source.layout, source);
  const frame = frameOf(scene, anchor);
  const painting = new Painting(source.layout);
  for (const at of cellsIn(frame.bounds)) if (frame.shows(at)) painting.setCell(at, source.cellAt(at));
  const beyond = [...cellsIn(source.bounds)].filter((at) => source.has(at) && !frame.shows(at));
  for (const at of beyond) painting.setCell(at, source.cellAt(at));
  await edit.write({ anchor, settings: source.settings, ...replacement(sceneMap.stored, painting, source.places) });
  return beyond.length;
}

/** The cells that hold something, and the far ends of their paths. */
function cellsInUse(painting: Painting): At[] {
  return [...painting.painted()].flatMap(([at, { terrain, links }]) =>
    terrain === OFF_MAP ? [] : [at, ...links.map(({ direction }) => neighbourOf(painting.layout, at, direction))],
  );
}

/** The map as it is travelled, its regions' ground included, and whatever is painted beyond the picture. */
export function exportMap(scene: Scene): MapData {
  const grid = sceneMapOf(scene).requireGrid();
  const { layout, hexMiles, settings, places, bounds } = grid.map;
  const cells = [
    ...[...cellsIn(bounds)].filter((at) => grid.map.has(at)),
    ...[...cellsInUse(grid.painting), ...places.map(({ at }) => at)].filter((at) => !grid.frame.shows(at)),
  ];
  const whole = new TravelMap({ layout, hexMiles, settings, bounds: boundsOf(cells) });
  for (const at of cells) whole.setCell(at, grid.cellWithRegions(at));
  whole.places = places;
  return toMapData(whole);
}
