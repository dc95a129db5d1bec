import * as v from "valibot";
import { numberBetween } from "../rules/schema";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const hours = v.pipe(v.number(), v.finite(), v.minValue(0));

export const MAX_LEG_MILES = 100_000;

export const GroundSchema = v.object({
  terrain: v.string(),
  path: v.string(),
  conditions: v.optional(v.array(v.string())),
});

/** A typed stretch of the way. With no distance, it goes on for as long as the party does. */
export const LegSchema = v.object({ miles: v.nullable(numberBetween(0, MAX_LEG_MILES)), ground: GroundSchema });

const MemberSchema = v.object({
  id: v.string(),
  exhaustion: count,
  /** Failures past the highest level that anyone gains unasked. Where that level kills, they wait for the GM. */
  excessLevels: count,
  /** Today's failed forced-march saves. Their levels outlast the night. */
  forcedFailures: count,
  lame: v.nullable(v.picklist(["today", "earlier"])),
  sheetRestLevels: v.nullable(count),
});

const DaySchema = v.object({
  number: count,
  /** The party has set out, or tried to, since its last night. */
  open: v.boolean(),
  marchedHours: hours,
  hoursByPace: v.record(v.string(), hours),
  /** Marches and ordered halts: how far through the day's plan the party is. */
  bookedHours: hours,
  forcedSaves: count,
  /** The party arrived within the grace, so the time past the limit is no forced march. */
  graced: v.boolean(),
});

export const PartyStateSchema = v.object({
  /** Hours since the calendar's first midnight. */
  clockHours: v.pipe(v.number(), v.finite()),
  /** Since the party last marched. */
  idleHours: hours,
  day: DaySchema,
  /** When the last night ended, until the party marches again. */
  wokeAtHours: v.nullable(v.number()),
  /** The unbroken row of forced days before today. */
  forcedDays: count,
  /** The turn under way. `share` is how much of its whole distance is covered. */
  turn: v.nullable(v.object({ pace: v.string(), hours, share: hours, forced: v.boolean() })),
  /** The unbroken run at a pace that calls for saves. */
  run: v.nullable(v.object({ pace: v.string(), hours, saves: count, otherHours: hours })),
  members: v.array(MemberSchema),
  /** What is left of a typed way. */
  legs: v.array(LegSchema),
});

export type PartyState = v.InferOutput<typeof PartyStateSchema>;
export type Day = v.InferOutput<typeof DaySchema>;
export type Member = v.InferOutput<typeof MemberSchema>;
export type Leg = v.InferOutput<typeof LegSchema>;

export function newDay(number: number): Day {
  return { number, open: false, marchedHours: 0, hoursByPace: {}, bookedHours: 0, forcedSaves: 0, graced: false };
}

export function newMember(id: string): Member {
  return { id, exhaustion: 0, excessLevels: 0, forcedFailures: 0, lame: null, sheetRestLevels: null };
}

export function newState(clockHours: number): PartyState {
  return {
    clockHours,
    idleHours: 0,
    day: newDay(1),
    wokeAtHours: null,
    forcedDays: 0,
    turn: null,
    run: null,
    members: [],
    legs: [],
  };
}
