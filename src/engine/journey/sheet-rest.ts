import { hasOlderLevel } from "./levels";
import type { Member, PartyState } from "./state";
import { holdsTwoNights, LONG_REST_HOURS } from "./time";

export interface SheetRest {
  state: PartyState;
  member: Member;
  /** On the sheet, before the rest. */
  exhaustion: number;
  nowHours: number;
  hoursPerDay: number;
  healsOnTheRoad: boolean;
  /** They have taken a long rest from their sheet since the party last marched or camped. */
  restedSince: boolean;
}

/** Which night a long rest from a character sheet is, and so whether it may heal: one night heals once. */
export function judgeSheetRest(rest: SheetRest): { night: "last" | "coming"; mayHeal: boolean } {
  const { state, nowHours } = rest;
  if (rest.restedSince) return { night: "coming", mayHeal: true };
  if (state.wokeAtHours !== null && Math.abs(nowHours - state.wokeAtHours) < LONG_REST_HOURS) {
    return { night: "last", mayHeal: false };
  }
  const idleHours = state.idleHours + nowHours - state.clockHours;
  const afterMarch = state.day.marchedHours > 0 && !holdsTwoNights(idleHours, rest.hoursPerDay);
  const mayHeal = !afterMarch || (rest.healsOnTheRoad && hasOlderLevel(rest.exhaustion, rest.member));
  return { night: "coming", mayHeal };
}
