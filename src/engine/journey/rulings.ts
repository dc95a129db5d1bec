import type { SaveCause } from "./events";
import { announceDeaths } from "./levels";
import type { Companion, Play } from "./play";
import { failSave, pardonSave } from "./strain";

/** The GM's word on one of today's saves, which has gone the other way until now. */
export function overrule(
  play: Play,
  companion: Companion,
  save: { cause: SaveCause; passed: boolean; working: boolean },
): void {
  if (save.passed) pardonSave(play, companion, save.cause);
  else failSave(play, companion, save.cause, save.working);
  announceDeaths(play);
}

/** The GM's word on someone whom the rules would kill. Says whether their death is exhaustion's. */
export function settleFate(play: Play, { member }: Companion, dies: boolean): { ofExhaustion: boolean } {
  const { levels, deadly } = play.setting.track;
  const ofExhaustion = dies && deadly && member.excessLevels > 0;
  if (ofExhaustion) member.exhaustion = levels.length - 1;
  member.excessLevels = 0;
  if (member.lame) member.lame = "earlier";
  return { ofExhaustion };
}
