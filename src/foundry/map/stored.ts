import * as v from "valibot";
import { LAYOUTS, MAP_FORMAT, MapSettingsSchema, PlaceSchema } from "../../engine/map/data";
import { numberAt, valueAt } from "../../systems/fields";

export const MAP_FLAG = "flags.overland.map";

const pixels = v.pipe(v.number(), v.finite());
const length = v.pipe(pixels, v.minValue(1));
const key = v.pipe(v.string(), v.regex(/^-?\d{1,5}_-?\d{1,5}$/));

/** Where the cells lay on the scene's picture when they were last painted. */
const AnchorSchema = v.object({
  layout: v.picklist(LAYOUTS),
  gridType: v.picklist([1, 2, 3, 4, 5]),
  gridSize: length,
  /** The centre of cell [0, 0], from the picture's corner: padding does not move it. */
  x: pixels,
  y: pixels,
  width: length,
  height: length,
});

/** Foundry merges an update into what is there, so an emptied chunk or cell is stored as empty, not deleted. */
const StoredMapSchema = v.object({
  version: v.literal(MAP_FORMAT),
  anchor: v.optional(AnchorSchema),
  settings: v.optional(MapSettingsSchema, {}),
  chunks: v.optional(v.record(key, v.string()), {}),
  /** By cell. */
  places: v.optional(v.record(key, v.array(PlaceSchema)), {}),
});

export type Anchor = v.InferOutput<typeof AnchorSchema>;
export type StoredMap = v.InferOutput<typeof StoredMapSchema>;
/** Some parts of a stored map; of its chunks and places, only those that change. */
export type Patch = Partial<Omit<StoredMap, "version">>;

export const NOTHING_STORED: StoredMap = { version: MAP_FORMAT, settings: {}, chunks: {}, places: {} };

export function readStored(scene: Scene): StoredMap | "damaged" | "newer" {
  const flag = valueAt(scene, MAP_FLAG);
  if (flag === undefined) return NOTHING_STORED;
  if ((numberAt(flag, "version") ?? 0) > MAP_FORMAT) return "newer";
  const result = v.safeParse(StoredMapSchema, flag);
  return result.success ? result.output : "damaged";
}

export function patched<Base extends Patch>(base: Base, patch: Patch): Base {
  const [chunks, places] = [
    { ...base.chunks, ...patch.chunks },
    { ...base.places, ...patch.places },
  ];
  return { ...base, ...patch, chunks, places };
}

export function isUnpainted({ chunks, places }: StoredMap): boolean {
  return [...Object.values(chunks), ...Object.values(places)].every(({ length }) => length === 0);
}

/** Whether two pieces of plain data, each made by the same schema or code, are equal. */
export function sameData(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Updates fields that the published types do not know, by their dotted paths. */
export async function updateScene(scene: Scene, fields: Record<string, unknown>): Promise<void> {
  await scene.update(fields);
}
