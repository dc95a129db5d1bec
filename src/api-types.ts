// The package's `fvtt-overland/api`: what another module's author needs, with no need of Foundry's own types.
import type * as Engine from "./engine";

export type Night = "good" | "poor" | "none";

export interface JourneyResult {
  /** `paused`: a roll was cancelled, or the players are to make it. `vetoed`: a hook said no, and nothing was played. */
  status: "done" | "paused" | "vetoed";
  /** Covered by this call. */
  miles: number;
  arrived: boolean;
}

/** `game.modules.get("overland").api`. `Adapter` is a game system's adapter, which is written in Foundry's types. */
export type OverlandApi<Adapter = object> = typeof Engine & {
  /** Opens the travel dialog for a GM, and the view of the journey for a player. */
  open(): Promise<void>;
  /** Plays each day's turns for the current party, and resolves once all is written. [] is a day of rest. */
  travel(order: { days: Engine.PlanTurn[][]; night?: Night }): Promise<JourneyResult>;
  /** Ends the day and plays the night. */
  camp(night?: Night): Promise<JourneyResult>;
  /** Goes on with a paused journey, making whichever rolls it is waiting for. */
  resume(): Promise<JourneyResult>;
  /** Takes back the last journey. */
  undo(): Promise<void>;
  /** Adds or replaces a game system's adapter. Call it before the `setup` hook. */
  registerSystem(systemId: string, adapter: Adapter): void;
};

export interface HookParty {
  id: string;
  name: string;
}

export interface HookOrder {
  /** The first continues today. A turn with no pace is a halt, and [] a day of rest. */
  days: { pace: string | null; hours: number }[][];
  /** The most days that will be played, the last of `days` repeating. 0 for only making camp. */
  dayCount: number;
}

/** When something was over. */
export interface Moment {
  /** The party's own count of travel days. */
  day: number;
  /** In seconds, as `game.time.worldTime`. */
  worldTime: number;
}

/** A hex or square of a scene. */
export interface HookCell {
  sceneId: string;
  /** Overland's own numbers, from the corner of the scene's picture. */
  at: Engine.At;
  /** On the canvas, in pixels. */
  centre: { x: number; y: number };
}

export interface HookTurn extends Moment {
  pace: string;
  hours: number;
  miles: number;
}

export interface HookEntry extends Moment, HookCell {
  pace: string;
  /** The party believes that it is somewhere else, and this hex is a secret. */
  lost: boolean;
}

export interface HookEncounter extends Moment {
  kind: "wandering" | "discovery";
  /** null in camp or at a halt. */
  pace: string | null;
  dark: boolean;
  /** Where the party truly is, as far as that is known. */
  ground: { terrain: string; path: string } | null;
  cell: HookCell | null;
}

export interface HookArrival extends Moment {
  /** The names of the known places there. */
  places: string[];
}

/** All fire only on the client of the GM who plays the journey, and all but the first once it is written. */
export interface OverlandHooks {
  /** Return false to cancel. */
  "overland.preJourney": (party: HookParty, order: HookOrder) => unknown;
  "overland.turn": (party: HookParty, turn: HookTurn) => void;
  "overland.enterHex": (party: HookParty, entry: HookEntry) => void;
  "overland.encounter": (party: HookParty, encounter: HookEncounter) => void;
  "overland.arrival": (party: HookParty, arrival: HookArrival) => void;
  /** The journey is over, however often it was paused on the way. */
  "overland.journeyEnd": (party: HookParty, end: Moment) => void;
}
