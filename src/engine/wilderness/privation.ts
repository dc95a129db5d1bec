import { announceDeaths, shiftLevel } from "../journey/levels";
import type { Task, Tasks } from "../journey/order";
import { type Companion, emit, endJourney, pairResults, type Play, stopFor, type TaskHandler } from "../journey/play";
import { EPSILON } from "../rules/units";
import type { Supplies } from "./setting";

export type Want = "hunger" | "thirst";

const HALF = 0.5 - EPSILON;
const THIRST_DC_2014 = 15;
const FASTING_DAYS_2014 = 3;
const HUNGER_DC_2024 = 10;
const STARVING_FROM_DAY_2024 = 5;

function sufferers({ party }: Play): Companion[] {
  return party.filter(({ traveller }) => traveller.kind === "person" && !traveller.immune);
}

function costsDouble({ setting }: Play, want: Want): boolean {
  return want === "thirst" && setting.wilderness?.supplies?.edition === "2014";
}

/** Levels that no rest heals until the traveller has had a full day's food and water. */
export function suffer(play: Play, companion: Companion, want: Want): void {
  const levels = costsDouble(play, want) && companion.member.exhaustion > 0 ? 2 : 1;
  companion.member.wantLevels += levels;
  for (let level = 0; level < levels; level++) shiftLevel(play, companion, 1, want);
}

/** Takes back what `suffer` did. */
export function relieve(play: Play, companion: Companion, want: Want): void {
  const { member } = companion;
  const levels = costsDouble(play, want) && member.exhaustion + member.excessLevels > 2 ? 2 : 1;
  member.wantLevels = Math.max(0, member.wantLevels - levels);
  for (let level = 0; level < levels; level++) shiftLevel(play, companion, -1, "overruled");
}

/** Counts the day, and says whether it costs a level with no save. */
function starves({ member }: Companion, { edition, appetites }: Supplies, foodShare: number): boolean {
  if (edition === "2024") {
    member.hungryDays = foodShare > 0 ? 0 : member.hungryDays + 1;
    return member.hungryDays >= STARVING_FROM_DAY_2024;
  }
  member.hungryDays = foodShare === 1 ? 0 : member.hungryDays + (foodShare > HALF ? 0.5 : 1);
  return member.hungryDays > Math.max(1, FASTING_DAYS_2014 + (appetites[member.id]?.constitutionModifier ?? 0));
}

/** The SRD's rules for a day on short rations. Gives what is still to be rolled. */
export function hungerAndThirst(
  play: Play,
  supplies: Supplies,
  { foodShare, waterShare }: { foodShare: number; waterShare: number },
): Task[] {
  const levelsBefore = wantLevelsOf(play);
  for (const companion of sufferers(play)) {
    if (foodShare === 1 && waterShare === 1) companion.member.wantLevels = 0;
    if (waterShare < HALF) suffer(play, companion, "thirst");
    if (starves(companion, supplies, foodShare)) suffer(play, companion, "hunger");
  }
  if (wantLevelsOf(play) > levelsBefore) reckon(play);

  if (supplies.edition === "2024") {
    return foodShare > 0 && foodShare < HALF ? [{ do: "privation", want: "hunger", dc: HUNGER_DC_2024 }] : [];
  }
  return waterShare > HALF && waterShare < 1 ? [{ do: "privation", want: "thirst", dc: THIRST_DC_2014 }] : [];
}

function wantLevelsOf({ party }: Play): number {
  return party.reduce((sum, { member }) => sum + member.wantLevels, 0);
}

function reckon(play: Play): void {
  if (announceDeaths(play)) endJourney(play);
  else stopFor(play);
}

export const privation: TaskHandler<Tasks["privation"]> = {
  rolls: (play, { dc }) =>
    sufferers(play).map(({ member }) => ({ kind: "test", travellerId: member.id, test: "save", dc })),
  run(play, { want, dc }, answers) {
    const savers = sufferers(play);
    if (savers.length > 0) emit(play, { type: "saves", cause: want, dc, results: pairResults(savers, answers) });
    const failed = savers.filter((_saver, index) => answers[index]?.passed === false);
    for (const companion of failed) suffer(play, companion, want);
    if (failed.length > 0) reckon(play);
  },
};
