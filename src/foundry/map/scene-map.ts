import { chunkBounds } from "../../engine/map/chunks";
import { type MapSettings, settingsOf } from "../../engine/map/data";
import type { Bounds } from "../../engine/map/geometry";
import { Refusal } from "../../engine/refusal";
import { anchorInCorner, fitsGrid, frameOf, layoutOf, pictureOf } from "./frame";
import { GridMap } from "./grid-map";
import { type GroundRegion, groundRegions } from "./regions";
import { milesPerCell } from "./scale";
import { isUnpainted, NOTHING_STORED, type Patch, patched, readStored, sameData, type StoredMap } from "./stored";
import { MapWriter } from "./writer";

/** Why a scene cannot be travelled on. */
export type MapProblem = "no-scale" | "too-large" | "grid-changed" | "damaged" | "newer";

export interface GridlessMap {
  status: "gridless";
  milesPerPixel: number;
  regions: readonly GroundRegion[];
}

export type MapState = GridMap | GridlessMap | { status: MapProblem };

/** Is told the cells that have changed, or nothing if anything may have: then `state` may be a new object. */
export type MapListener = (cells?: Bounds) => void;

/** A scene as a map, kept up to date with the scene and with our own writes that have yet to reach it. */
export class SceneMap {
  readonly scene: Scene;
  readonly #writer: MapWriter;
  readonly #listeners = new Set<MapListener>();
  #saved: ReturnType<typeof readStored>;
  #stored = NOTHING_STORED;
  #state: MapState = { status: "no-scale" };
  /** All that the state is built from, but for chunks and places, which it can take in one by one. */
  #basis: unknown;

  constructor(scene: Scene) {
    this.scene = scene;
    this.#writer = new MapWriter(scene, () => {
      this.reread();
    });
    this.#saved = readStored(scene);
    this.#follow();
  }

  get state(): MapState {
    return this.#state;
  }

  get stored(): StoredMap {
    return this.#stored;
  }

  get settings(): MapSettings {
    return settingsOf(this.#stored.settings);
  }

  /** The map on the scene's grid, or a refusal that says why there is none. */
  requireGrid(): GridMap {
    if (this.#state.status !== "ready") throw new Refusal(`map-${this.#state.status}`);
    return this.#state;
  }

  /** Refuses to touch data that cannot be read. */
  requireReadable(): void {
    const { status } = this.#state;
    if (status === "damaged" || status === "newer") throw new Refusal(`map-${status}`);
  }

  /** Returns the function that stops listening. */
  listen(listener: MapListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(cells?: Bounds): void {
    for (const listener of [...this.#listeners]) listener(cells);
  }

  /** Takes effect at once. If the write fails, the map goes back to what the scene holds. */
  async write(patch: Patch): Promise<void> {
    this.requireReadable();
    const written = this.#writer.write(patch);
    this.#follow();
    await written;
  }

  reread(): void {
    this.#saved = readStored(this.scene);
    this.#follow();
  }

  #follow(): void {
    const before = this.#stored;
    this.#stored = typeof this.#saved === "string" ? NOTHING_STORED : patched(this.#saved, this.#writer.unsaved);
    const regions = groundRegions(this.scene);
    const basis = this.#basisOf(regions);
    const state = this.#state;
    const unchanged = sameData(basis, this.#basis);
    if (unchanged && state.status !== "ready" && sameData(before.chunks, this.#stored.chunks)) return;
    if (unchanged && state.status === "ready" && this.#takeIn(state, before)) return;
    this.#basis = basis;
    this.#state = this.#build(regions);
    this.announce();
  }

  /** An unpainted scene has no anchor to keep, so it takes whatever grid it is given. */
  #anchor(): StoredMap["anchor"] {
    const layout = layoutOf(this.scene);
    const { anchor } = this.#stored;
    if (anchor && (fitsGrid(this.scene, anchor) || !isUnpainted(this.#stored))) return anchor;
    return layout && anchorInCorner(this.scene, layout);
  }

  #basisOf(regions: readonly GroundRegion[]): unknown {
    const { type, size, distance, units } = this.scene.grid;
    const anchor = this.#anchor();
    return [
      typeof this.#saved === "string" && this.#saved,
      [type, size, distance, units, pictureOf(this.scene)],
      [anchor?.layout, anchor?.gridType, anchor?.gridSize, anchor?.x, anchor?.y],
      this.settings,
      regions.map(({ region, terrain, path, conditions }) => [region._source.shapes, terrain, path, conditions]),
    ];
  }

  /** Returns false if a chunk cannot be read. */
  #takeIn(state: GridMap, before: StoredMap): boolean {
    const { chunks, places } = this.#stored;
    for (const key of Object.keys({ ...before.chunks, ...chunks })) {
      if (chunks[key] === before.chunks[key]) continue;
      const changed = unlessRefused(() => state.loadChunk(key, chunks[key] ?? ""));
      if (changed instanceof Refusal) return false;
      if (changed) this.announce(chunkBounds(key));
    }
    if (!sameData(places, before.places)) {
      state.loadPlaces(this.#stored);
      this.announce();
    }
    return true;
  }

  #build(regions: readonly GroundRegion[]): MapState {
    const { scene, settings } = this;
    if (typeof this.#saved === "string") return { status: this.#saved };
    const hexMiles = milesPerCell(scene);
    if (hexMiles === undefined) return { status: "no-scale" };
    const anchor = layoutOf(scene) && this.#anchor();
    if (!anchor) return { status: "gridless", milesPerPixel: hexMiles / scene.grid.size, regions };
    if (!fitsGrid(scene, anchor)) return { status: "grid-changed" };
    const frame = frameOf(scene, anchor);
    const built = unlessRefused(() => new GridMap({ anchor, frame, hexMiles, settings, regions }, this.#stored));
    if (built instanceof GridMap) return built;
    return { status: built.code === "map-damaged" ? "damaged" : "too-large" };
  }
}

function unlessRefused<Result>(attempt: () => Result): Result | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const sceneMaps = new WeakMap<Scene, SceneMap>();
let watching = false;

function watchScenes(): void {
  const reread = (scene: Scene | null): void => {
    if (scene) sceneMaps.get(scene)?.reread();
  };
  Hooks.on("updateScene", reread);
  for (const hook of ["createRegion", "updateRegion", "deleteRegion"] as const) {
    Hooks.on(hook, (region: RegionDocument) => {
      reread(region.parent);
    });
  }
  watching = true;
}

/** The same object for as long as the scene lasts. It needs no canvas. */
export function sceneMapOf(scene: Scene): SceneMap {
  if (!watching) watchScenes();
  const sceneMap = sceneMaps.get(scene) ?? new SceneMap(scene);
  sceneMaps.set(scene, sceneMap);
  return sceneMap;
}
