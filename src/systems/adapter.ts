import type { Answer, Aptitude, Test, TestRoll } from "../engine/journey/rolls";
import type { ExhaustionTrack } from "../engine/rules/exhaustion";

/** What travel needs from an actor, as plain data. */
export interface Sheet {
  kind: "person" | "animal" | "vehicle";
  /** The current walking speed, with exhaustion and load in it. null: the sheet has none. */
  speedFeet: number | null;
  /** The units that the sheet shows. */
  speedUnits: "ft" | "m";
  /** The names of conditions, such as Grappled, that hold the speed at nothing. */
  hindrances: string[];
  flies: boolean;
  burdened: boolean;
  darkvision: boolean;
  exhaustion: number;
  immune: boolean;
  /** The system would not heal exhaustion on a rest, as when starving. */
  cannotRecover: boolean;
  dead: boolean;
  /** A guess at an animal's or vehicle's row in the mounts table. The GM has the last word. */
  mountRow?: string | undefined;
  /** A vehicle's own speed, where its sheet has one. */
  milesPerHour?: number | undefined;
  aptitudes: Partial<Record<Test, Aptitude>>;
}

/** Overland's word on a long rest that someone takes from their sheet. */
export interface RestVerdict {
  mayHeal: boolean;
  /** Called on the resting client once the rest is over. */
  record(healedLevels: number): Promise<void>;
}

/** Everything that Overland knows about a game system. */
export interface SystemAdapter {
  /** The system's own party actor. */
  primaryParty(): Actor | null;
  /** A group's members; null for an actor that is no group. */
  members(actor: Actor): Actor[] | null;
  /** null for an actor that cannot travel, such as a group or a hazard. */
  read(actor: Actor): Sheet | null;
  exhaustionTrack(): ExhaustionTrack;
  /** Resolves once `read` shows the new level, and rejects if the change does not take. */
  setExhaustion(actor: Actor, level: number): Promise<void>;
  setDead(actor: Actor, dead: boolean): Promise<void>;
  /** The system's own roll, with no dialog and no chat message. null: it was cancelled. */
  roll(actor: Actor, roll: Pick<TestRoll, "test" | "dc" | "edge" | "bonus">): Promise<Answer | null>;
  /** The system's long rest for hit points and spells, leaving exhaustion and the clock alone. */
  longRest?(actor: Actor): Promise<void>;
  /** Called once on each client. `judge` answers null for a rest that is none of Overland's business. */
  watchRests?(judge: (actor: Actor) => RestVerdict | null): void;
  /** The hours of sunrise and sunset at a world time, where the system's calendar has them. */
  daylight?(worldSeconds: number): { sunriseHour: number; sunsetHour: number } | null;
}
