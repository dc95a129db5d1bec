import { speedOf } from "./ground";
import { lookUp } from "./look-up";
import type { Pace, RuleSet } from "./schema";
import { EPSILON } from "./units";

/** Why a party does not keep the pace that it was told to. */
export type Restraint = "ground" | "slowed" | "afloat" | "unmounted" | "winded";

/** What has a say in the pace, besides the ground. */
export interface Fitness {
  afloat: boolean;
  /** Everyone rides an animal that is free to run. */
  mounted: boolean;
  /** Someone on foot is as slow as the rule set's `slowed` says. */
  slowed: boolean;
  /** Spent in a burst since the mounts last rested. */
  burstHours: number;
  marchedHours: number;
  /** How far the day's hours so far are ahead of their paces' daily figures, in the unit of `perDay`. */
  lead: number;
}

/** The pace that a party keeps for the next `maxHours` at most. */
export interface Pacing {
  pace: string;
  /** In the unit of a pace's `speed`. */
  speed: number;
  maxHours: number;
  restraint?: Restraint | undefined;
  /** What each hour adds to the day's lead. */
  leadPerHour: number;
  /** It is the day's last ordinary turn, and `speed` is what brings the day to its printed figure. */
  evensOut: boolean;
}

/** However far ahead a party is, its last turn keeps this much of its speed. */
const LEAST_SHARE = 0.1;

function leadPerHourOf({ forcedMarch }: RuleSet, { speed, perDay }: Pace): number {
  return perDay === undefined ? 0 : speed - perDay / forcedMarch.afterHours;
}

function steadyPace(rules: RuleSet, wanted: string, fitness: Fitness, maxPace?: string): [string, Restraint?] {
  if (fitness.afloat && rules.boatsKeepOwnSpeed) return [rules.defaultPace, "afloat"];
  const slowedTo = fitness.slowed ? rules.slowed?.pace : undefined;
  const [limit, restraint] =
    speedOf(rules, slowedTo) <= speedOf(rules, maxPace) ? [slowedTo, "slowed" as const] : [maxPace, "ground" as const];
  return limit !== undefined && speedOf(rules, limit) < speedOf(rules, wanted) ? [limit, restraint] : [wanted];
}

export function pacingOf(rules: RuleSet, ordered: string, fitness: Fitness, maxPace?: string): Pacing {
  const { burst, speed: orderedSpeed } = lookUp(rules.paces, ordered, "pace");
  const [steady, held] = steadyPace(rules, burst?.of ?? ordered, fitness, maxPace);
  const kept = lookUp(rules.paces, steady, "pace");
  const restraint = steady === ordered ? undefined : held;
  const pacing: Pacing = {
    pace: steady,
    speed: kept.speed,
    maxHours: Infinity,
    restraint,
    leadPerHour: leadPerHourOf(rules, kept),
    evensOut: false,
  };

  if (burst && !fitness.mounted) pacing.restraint ??= "unmounted";
  else if (burst && fitness.burstHours > burst.hours - EPSILON) pacing.restraint = "winded";
  else if (burst) {
    pacing.pace = ordered;
    pacing.speed *= orderedSpeed / speedOf(rules, burst.of);
    pacing.maxHours = burst.hours - fitness.burstHours;
    pacing.leadPerHour = 0;
  }

  const hoursLeft = rules.forcedMarch.afterHours - fitness.marchedHours;
  const hoursToLastTurn = hoursLeft - rules.turnHours;
  if (hoursLeft < EPSILON) pacing.leadPerHour = 0;
  else if (pacing.leadPerHour === 0 && Math.abs(fitness.lead) < EPSILON) return pacing;
  else if (hoursToLastTurn > EPSILON) pacing.maxHours = Math.min(pacing.maxHours, hoursToLastTurn);
  else {
    const givenBack = fitness.lead / hoursLeft;
    pacing.speed = Math.max(pacing.speed * LEAST_SHARE, pacing.speed - pacing.leadPerHour - givenBack);
    pacing.maxHours = Math.min(pacing.maxHours, hoursLeft);
    pacing.leadPerHour = -givenBack;
    pacing.evensOut = true;
  }
  return pacing;
}
