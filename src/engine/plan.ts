import * as v from "valibot";
import { MAX_ACTION_POINTS } from "./journey/formation";
import { MAX_JOURNEY_DAYS, type Turn } from "./journey/order";
import { type Setting, USUAL_CUSTOMS } from "./journey/play";
import { equinoxSky } from "./journey/sky";
import type { Traveller } from "./journey/traveller";
import { TYPED_LEGS } from "./journey/way";
import { parseOrRefuse } from "./parse";
import type { Plan } from "./public-types";
import { Refusal } from "./refusal";
import { readRules } from "./rules/check";
import { effectsAt, type ExhaustionTrack, speedAtLevel } from "./rules/exhaustion";
import { goingOn } from "./rules/ground";
import { lookUp } from "./rules/look-up";
import { numberBetween, type RuleSet, wholeBetween } from "./rules/schema";
import { EPSILON, metresToFeet } from "./rules/units";

export const MAX_PARTY_SIZE = 200;
export const MAX_SPEED_FEET = 1000;
const MAX_TURNS_A_DAY = 100;

const PartySchema = v.array(
  v.object({
    name: v.string(),
    speed: numberBetween(0, MAX_SPEED_FEET),
    units: v.optional(v.picklist(["ft", "m"])),
    ap: v.optional(wholeBetween(1, MAX_ACTION_POINTS)),
    rides: v.optional(v.string()),
    save: v.optional(wholeBetween(-50, 50), 0),
    exhaustion: v.optional(wholeBetween(0, 6), 0),
    immune: v.optional(v.boolean(), false),
  }),
);

const DaySchema = v.array(
  v.object({
    pace: v.string(),
    hours: v.optional(wholeBetween(1, 1000)),
    terrain: v.string(),
    path: v.string(),
    conditions: v.optional(v.array(v.string())),
  }),
);

/** Checks a list's length before its contents, so that one far too long is refused at once. */
export function listOf(input: unknown, field: string, maxLength: number): unknown[] {
  const list = parseOrRefuse(v.custom<unknown[]>(Array.isArray), input, field);
  if (list.length > maxLength) throw new Refusal("too-many", { field, count: list.length, limit: maxLength });
  return list;
}

function checkDayLength(turns: readonly Turn[], day: number, hoursPerDay: number): void {
  const hours = turns.reduce((sum, turn) => sum + turn.hours, 0);
  if (hours > hoursPerDay + EPSILON) throw new Refusal("day-too-long", { day, hours, hoursPerDay });
}

/** Turns a caller's `days` into the engine's, refusing any id that the rule set lacks. */
export function readDays(rules: RuleSet, input: unknown, hoursPerDay: number): Turn[][] {
  const withoutStandIn = { ...rules, standIn: undefined };
  return listOf(input, "days", MAX_JOURNEY_DAYS).map((day, index) => {
    const field = `days.${index}`;
    const turns = parseOrRefuse(DaySchema, listOf(day, field, MAX_TURNS_A_DAY), field).map(
      ({ pace, hours = rules.turnHours, ...ground }) => {
        lookUp(rules.paces, pace, "pace");
        goingOn(withoutStandIn, ground);
        return { pace, hours, ground };
      },
    );
    checkDayLength(turns, index + 1, hoursPerDay);
    return turns;
  });
}

function readParty(rules: RuleSet, input: unknown, track: ExhaustionTrack | null): Traveller[] {
  const party = parseOrRefuse(PartySchema, listOf(input, "party", MAX_PARTY_SIZE), "party");
  if (party.length === 0) throw new Refusal("no-party");
  return party.map(({ name, speed, units, ap, rides, save, immune, ...given }, index) => {
    if (rides !== undefined) lookUp(rules.mounts, rides, "mount");
    const restedFeet = units === "m" ? metresToFeet(speed) : speed;
    const exhaustion = track ? given.exhaustion : 0;
    const effects = track && effectsAt(track, exhaustion);
    return {
      id: String(index),
      name,
      kind: "person",
      speedFeet: track ? speedAtLevel(track, restedFeet, 0, exhaustion) : restedFeet,
      restedSpeedFeet: restedFeet,
      actionPoints: ap,
      rides,
      exhaustion,
      immune,
      aptitudes: {
        save: {
          bonus: save + (effects?.saveBonus ?? 0),
          advantage: false,
          disadvantage: effects?.saveDisadvantage ?? false,
        },
      },
    };
  });
}

/** A plan has no clock, so no darkness. With no `track`, exhaustion is left out too. */
export function readPlan(plan: Plan, track: ExhaustionTrack | null): { setting: Setting; days: Turn[][] } {
  const given = parseOrRefuse(v.object({ rules: v.unknown(), party: v.unknown(), days: v.unknown() }), plan, "plan");
  const rules = readRules(given.rules);
  const sky = equinoxSky();
  return {
    setting: {
      rules,
      customs: USUAL_CUSTOMS,
      travellers: readParty(rules, given.party, track),
      track: track ?? { levels: [], deadly: false },
      sky,
      way: TYPED_LEGS,
      conditions: [],
      darknessWaived: true,
      boatsGoAnywhere: true,
    },
    days: readDays(rules, given.days, sky.hoursPerDay),
  };
}
