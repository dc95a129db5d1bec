import type { At, Place } from "../map/data";
import type { Ground } from "../rules/ground";
import type { Stores } from "./setting";
import type { WeatherKind } from "./weather-tables";

/** What a discovery turns up on the map. */
export type Find = { place: Place } | { trail: { kind: string; steps: [from: At, to: At][] } };

export interface EncounterEvent {
  type: "encounter";
  kind: "wandering" | "discovery";
  /** null at rest. */
  pace: string | null;
  /** The party's true cell and ground, where they are known. */
  at: At | null;
  ground: Ground | null;
  dark: boolean;
}

export type WildernessEvent =
  | EncounterEvent
  | { type: "lookout"; travellerId: string; total: number }
  /** A lost party cannot put a find on its map, so then it is not `revealed`. */
  | { type: "find"; find: Find; revealed: boolean }
  | { type: "navigation"; travellerId: string; total: number; dc: number; passed: boolean }
  /** `veer`: faces to the right. With none, the party has only lost its trail. */
  | { type: "lost"; travellerId: string; total: number; dc: number; veer: number; again: boolean }
  /** A lost party finds out, after walking `miles`. `moved`: it is not where it thought. */
  | { type: "found"; at: At | null; miles: number; moved: boolean }
  | { type: "forage"; travellerId: string; total: number; dc: number; supply: "food" | "water"; amount: number }
  /** The day's eating and drinking. `change` is to what the party carries; a share is of a full day's need. */
  | { type: "meal"; change: Stores; foodShare: number; waterShare: number }
  | { type: "weather"; kind: WeatherKind };
