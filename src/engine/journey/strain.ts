import { EPSILON } from "../rules/units";
import { relieve, suffer } from "../wilderness/privation";
import type { SaveCause } from "./events";
import { formationOf } from "./formation";
import { announceDeaths, shiftLevel } from "./levels";
import type { Tasks } from "./order";
import { type Companion, doNext, emit, endJourney, pairResults, type Play, type TaskHandler } from "./play";

function spellsBegun(hours: number, spellHours: number): number {
  return Math.ceil(hours / spellHours - EPSILON);
}

/** The next save that the hours marched call for: the pace's first, then the forced march's. */
export function saveOwed({ setting: { rules }, state }: Play): { cause: SaveCause; dc: number } | null {
  const { run, day } = state;
  const strain = run && rules.paces[run.pace]?.strain;
  if (strain && run.saves < spellsBegun(run.hours, strain.everyHours)) {
    return { cause: "fast", dc: strain.dc + strain.dcStep * run.saves };
  }
  const { afterHours, everyHours, dc, dcPerDay, dcPerSave, completedOnly } = rules.forcedMarch;
  const hoursPast = day.marchedHours - day.sailedHours - afterHours;
  const due = completedOnly ? Math.floor(hoursPast / everyHours + EPSILON) : spellsBegun(hoursPast, everyHours);
  if (day.graced || day.forcedSaves >= due) return null;
  return { cause: "forced-march", dc: dc + dcPerDay * state.forcedDays + dcPerSave * day.forcedSaves };
}

/** `working`: ridden or hitched when the save fell. */
export function failSave(play: Play, companion: Companion, cause: SaveCause, working: boolean): void {
  const { member } = companion;
  if (cause === "hunger" || cause === "thirst") suffer(play, companion, cause);
  else shiftLevel(play, companion, 1, cause);
  if (cause !== "forced-march") return;
  member.forcedFailures += 1;
  if (working && play.setting.customs.mountFailure !== "nothing") {
    member.lame = "today";
    play.formation = null;
    emit(play, { type: "lame", travellerId: member.id });
  }
}

/** Takes back what `failSave` did. */
export function pardonSave(play: Play, companion: Companion, cause: SaveCause): void {
  const { member } = companion;
  if (cause === "hunger" || cause === "thirst") relieve(play, companion, cause);
  else shiftLevel(play, companion, -1, "overruled");
  if (cause !== "forced-march") return;
  member.forcedFailures = Math.max(0, member.forcedFailures - 1);
  if (member.forcedFailures === 0 && member.lame === "today") member.lame = null;
}

/** Rolls one owed save for everyone. Another follows as its own task, so that a new level counts against it. */
export const saves: TaskHandler<Tasks["saves"]> = {
  rolls(play) {
    const owed = saveOwed(play);
    if (!owed) return [];
    const { dc } = owed;
    return formationOf(play).savers.map(({ member }) => ({ kind: "test", travellerId: member.id, test: "save", dc }));
  },
  run(play, _task, answers) {
    const owed = saveOwed(play);
    if (!owed) return;
    const { state, journey } = play;
    if (owed.cause === "forced-march") state.day.forcedSaves += 1;
    else if (state.run) state.run.saves += 1;

    const { savers, workingIds } = formationOf(play);
    const results = pairResults(savers, answers);
    for (const result of results) if (workingIds.has(result.travellerId)) result.working = true;
    emit(play, { type: "saves", ...owed, results });
    const failed = savers.filter((_saver, index) => answers[index]?.passed === false);
    for (const companion of failed) failSave(play, companion, owed.cause, workingIds.has(companion.member.id));

    if (failed.length > 0 && journey.order.stopOnEvent) endJourney(play);
    if (saveOwed(play)) doNext(play, { do: "saves" });
    else if (announceDeaths(play)) endJourney(play);
  },
};
