import type { JourneyEvent } from "./events";
import { type Companion, emit, type Play, type Setting } from "./play";
import type { Member } from "./state";

type Cause = Extract<JourneyEvent, { type: "exhaustion" }>["cause"];

/** Adds or takes away one level. A level that would kill is held back for the GM. */
export function shiftLevel(play: Play, { member }: Companion, by: 1 | -1, cause: Cause): void {
  const { levels, deadly } = play.setting.track;
  const highestUnasked = levels.length - (deadly ? 2 : 1);
  if (by > 0 ? member.exhaustion >= highestUnasked : member.excessLevels > 0) {
    member.excessLevels += by;
  } else if (member.exhaustion + by >= 0) {
    member.exhaustion += by;
    play.formation = null;
    emit(play, { type: "exhaustion", travellerId: member.id, level: member.exhaustion, cause });
  }
}

/** Whether the rules would kill them, and the GM has yet to say. */
export function awaitsDeath({ track, customs }: Setting, member: Member): boolean {
  return (track.deadly && member.excessLevels > 0) || (customs.mountFailure === "dies" && member.lame === "today");
}

/** Announces everyone whose life is in the GM's hands, and says whether there is anyone. */
export function announceDeaths(play: Play): boolean {
  const dying = play.party.filter(({ member }) => awaitsDeath(play.setting, member));
  for (const { member } of dying) emit(play, { type: "death-waits", travellerId: member.id });
  return dying.length > 0;
}

/** A night heals an older level, never one from that day's forced march, or from hunger or thirst that goes on. */
export function hasOlderLevel(exhaustion: number, { forcedFailures, wantLevels }: Member): boolean {
  return exhaustion > forcedFailures + wantLevels;
}
