import type { Climate } from "../map/data";
import type { WeatherKind } from "./weather-tables";

/** Navigation, encounters and foraging go by the watch under every rule set. */
export const WATCH_HOURS = 4;

/** The GM's choices. Anyone who is not named, or is no longer in the party, gives way to whoever is best. */
export interface Roles {
  navigatorId?: string | undefined;
  lookoutId?: string | undefined;
  foragerIds?: readonly string[] | undefined;
}

/** How many faces of a watch's d12 bring each. */
export interface Chances {
  wandering: number;
  discovery: number;
}

export const USUAL_CHANCES: Chances = { wandering: 1, discovery: 1 };

/** Food and feed in days for one, water in gallons. */
export interface Stores {
  food: number;
  water: number;
  feed: number;
}

export interface Supplies {
  edition: "2014" | "2024";
  /** All that the party carries. */
  stores: Stores;
  /** What its vessels hold when full. */
  vesselGallons: number;
  /** False where the game system has no way to count water, so nobody thirsts. */
  countsWater: boolean;
  /** By traveller: a day's food and gallons for their size, and their Constitution modifier. */
  appetites: Readonly<Record<string, { dailyNeed: number; constitutionModifier: number }>>;
  /** The GM's word that there is water to drink along the way. */
  waterAtHand?: boolean;
}

export interface Weather {
  climate: Climate;
  /** How far a calendar day is through the year, from 0 at midwinter to 1. */
  yearShareOn(day: number): number;
  /** The GM's choice, which holds in place of any roll. */
  chosen?: WeatherKind | undefined;
}

/** The parts of the wilderness rules that are in play. One that is absent costs nothing. */
export interface Wilderness {
  roles?: Roles | undefined;
  navigation?: boolean | undefined;
  encounters?: Chances | undefined;
  /** With no `seek`, foragers go after what the party will run out of first. */
  foraging?: { seek?: "food" | "water" | undefined } | undefined;
  supplies?: Supplies | undefined;
  weather?: Weather | undefined;
  /** The GM's word that the party rests in a settlement, for a journey with no map. */
  sheltered?: boolean | undefined;
}
