import { type Cell, OFF_MAP, OFF_MAP_CELL } from "../../engine/map/cell";
import { chunkBounds } from "../../engine/map/chunks";
import type { At, MapSettings } from "../../engine/map/data";
import { type Bounds, cellsIn } from "../../engine/map/geometry";
import { Painting } from "../../engine/map/painting";
import { TravelMap } from "../../engine/map/travel-map";
import type { Frame } from "./frame";
import { type GroundRegion, regionsAt, underRegions } from "./regions";
import type { Anchor, StoredMap } from "./stored";

export interface GridMapParts {
  anchor: Anchor;
  frame: Frame;
  hexMiles: number;
  settings: MapSettings;
  regions: readonly GroundRegion[];
}

/** A scene that is ready to travel on: what is painted, and the map that results once regions lie over it. */
export class GridMap {
  readonly status = "ready";
  readonly anchor: Anchor;
  readonly frame: Frame;
  readonly painting: Painting;
  readonly map: TravelMap;
  readonly #regions: readonly GroundRegion[];

  constructor({ anchor, frame, hexMiles, settings, regions }: GridMapParts, stored: StoredMap) {
    this.anchor = anchor;
    this.frame = frame;
    this.#regions = regions;
    this.map = new TravelMap({ layout: anchor.layout, hexMiles, bounds: frame.bounds, settings });
    this.painting = new Painting(anchor.layout, stored.chunks);
    this.#refresh(this.map.bounds);
    this.loadPlaces(stored);
  }

  /** What is painted in a cell, with the regions over it. */
  cellWithRegions(at: At): Cell {
    const painted = this.painting.cellAt(at);
    if (this.#regions.length === 0 || painted.terrain === OFF_MAP) return painted;
    return underRegions(painted, regionsAt(this.#regions, this.frame.nearCentreOf(at)));
  }

  paint(at: At, cell: Cell): void {
    this.painting.setCell(at, cell);
    this.#refreshCell(at);
  }

  /** Returns whether that changed anything. */
  loadChunk(key: string, text: string): boolean {
    if (this.painting.textOf(key) === text) return false;
    this.painting.load(key, text);
    this.#refresh(chunkBounds(key));
    return true;
  }

  loadPlaces({ places }: StoredMap): void {
    this.map.places = Object.values(places).flat();
  }

  #refresh(bounds: Bounds): void {
    for (const at of cellsIn(bounds)) this.#refreshCell(at);
  }

  #refreshCell(at: At): void {
    this.map.setCell(at, this.frame.shows(at) ? this.cellWithRegions(at) : OFF_MAP_CELL);
  }
}
