import { createMap } from "../../../src/engine/map/create";
import { MAP_FORMAT } from "../../../src/engine/map/data";
import { keyOf } from "../../../src/engine/map/geometry";
import { Painting } from "../../../src/engine/map/painting";
import { centreOf, REGION_GRID, REGION_MAP, REGION_PIXELS } from "./sample-region";

/** The region scene's `flags.overland.map`, as if a GM had already painted the picture's land, paths and places. */
export function paintedRegion() {
  const { layout, hexes, places } = REGION_MAP;
  const map = createMap(REGION_MAP);
  const painting = new Painting(layout);
  for (const { at } of hexes) painting.setCell(at, map.cellAt(at));
  return {
    version: MAP_FORMAT,
    anchor: { layout, gridType: REGION_GRID.type, gridSize: REGION_GRID.size, ...centreOf([0, 0]), ...REGION_PIXELS },
    chunks: painting.toChunks(),
    places: Object.fromEntries(places.map((place) => [keyOf(place.at), [place]])),
  };
}
