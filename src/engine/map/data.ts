import * as v from "valibot";
import { numberBetween, wholeBetween } from "../rules/schema";

export const MAP_FORMAT = 1;

export const MAP_LIMITS = {
  /** Columns, and rows, from the first to the last. */
  side: 1000,
  /** The largest number of a column or row, either way from 0. */
  coordinate: 10_000,
  conditionsPerCell: 16,
  paths: 100_000,
  places: 20_000,
  nameLength: 200,
} as const;

export const LAYOUTS = ["odd-q", "even-q", "odd-r", "even-r", "square"] as const;
export const CLIMATES = ["none", "temperate", "cold", "arid", "tropical"] as const;
export const PLACE_KINDS = ["settlement", "water", "roadhouse", "interest"] as const;

export type At = [column: number, row: number];
/** q: those columns sit lower; r: those rows sit further right. */
export type Layout = (typeof LAYOUTS)[number];
export type Climate = (typeof CLIMATES)[number];
export type PlaceKind = (typeof PLACE_KINDS)[number];

/** A terrain, path or condition. Which of them exist is for the rule set to say. */
export const IdSchema = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/));

const coordinate = wholeBetween(-MAP_LIMITS.coordinate, MAP_LIMITS.coordinate);
const name = v.pipe(v.string(), v.maxLength(MAP_LIMITS.nameLength));

/** The length is checked first, so that a list past its limit is refused unread. */
function listOf<Item extends v.GenericSchema>(item: Item, limit: number): v.GenericSchema<v.InferOutput<Item>[]> {
  return v.lazy((input) =>
    Array.isArray(input) && input.length > limit
      ? v.pipe(v.custom<[]>(Array.isArray), v.maxLength(limit))
      : v.array(item),
  );
}

export const AtSchema: v.GenericSchema<At> = v.strictTuple([coordinate, coordinate]);
export const ConditionsSchema = listOf(IdSchema, MAP_LIMITS.conditionsPerCell);

const HexSchema = v.object({
  at: AtSchema,
  terrain: IdSchema,
  conditions: v.optional(ConditionsSchema),
  /** Read as a known point of interest, unless a place in this hex has the same name. */
  name: v.optional(name),
  /** The terrain is only the map's default, and follows it if that changes. */
  unpainted: v.optional(v.boolean()),
});

const MapPathSchema = v.object({
  kind: IdSchema,
  /** Neighbouring hexes, in order. */
  through: listOf(AtSchema, MAP_LIMITS.side ** 2),
  /** Yet to be discovered. */
  hidden: v.optional(v.boolean()),
});

export const PlaceSchema = v.object({
  at: AtSchema,
  name,
  kind: v.picklist(PLACE_KINDS),
  hidden: v.optional(v.boolean()),
  /** The UUID of a journal entry or page. */
  journal: v.optional(name),
});

export const MapSettingsSchema = v.object({
  defaultTerrain: v.optional(IdSchema),
  climate: v.optional(v.picklist(CLIMATES)),
  milestoneMiles: v.optional(numberBetween(1, 100)),
});

export const MapDataSchema = v.object({
  version: v.optional(v.literal(MAP_FORMAT)),
  layout: v.picklist(LAYOUTS),
  /** From the centre of a cell to the centre of the next. */
  hexMiles: numberBetween(0.01, 1000),
  ...MapSettingsSchema.entries,
  /** A hex that is not listed is off the map. */
  hexes: listOf(HexSchema, MAP_LIMITS.side ** 2),
  paths: listOf(MapPathSchema, MAP_LIMITS.paths),
  places: v.optional(listOf(PlaceSchema, MAP_LIMITS.places)),
});

export type Hex = v.InferOutput<typeof HexSchema>;
export type MapPath = v.InferOutput<typeof MapPathSchema>;
export type Place = v.InferOutput<typeof PlaceSchema>;
export type MapData = v.InferOutput<typeof MapDataSchema>;

export interface MapSettings {
  defaultTerrain: string;
  climate: Climate;
  milestoneMiles: number;
}

export const DEFAULT_MAP_SETTINGS: MapSettings = { defaultTerrain: "plains", climate: "none", milestoneMiles: 5 };

/** The settings that are given, and the defaults for the rest. */
export function settingsOf(given: v.InferOutput<typeof MapSettingsSchema>): MapSettings {
  return {
    defaultTerrain: given.defaultTerrain ?? DEFAULT_MAP_SETTINGS.defaultTerrain,
    climate: given.climate ?? DEFAULT_MAP_SETTINGS.climate,
    milestoneMiles: given.milestoneMiles ?? DEFAULT_MAP_SETTINGS.milestoneMiles,
  };
}
