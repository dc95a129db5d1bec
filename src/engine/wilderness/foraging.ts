import { goingFor } from "../journey/going";
import type { Task, Tasks } from "../journey/order";
import { emit, type Play, type TaskHandler } from "../journey/play";
import { EPSILON } from "../rules/units";
import { foragersOf } from "./roles";
import { WATCH_HOURS } from "./setting";
import { scarcerSupply } from "./supplies";
import { groundHere, isDark, isInSettlement } from "./surroundings";

const POINTS_PER_EXTRA_DAY = 2;

/** Days of food or water for one. */
function forageYield(total: number, dc: number): number {
  return 1 + Math.max(0, Math.floor((total - dc) / POINTS_PER_EXTRA_DAY));
}

/** A check for each whole watch at a pace that leaves time for it. */
export function foragingOnTheMove({ setting, state: { day } }: Play, pace: string): Task[] {
  const { paces } = setting.rules;
  if (!setting.wilderness?.foraging || !paces[pace]?.forages) return [];
  const hours = Object.entries(day.hoursByPace).reduce((sum, [id, spent]) => sum + (paces[id]?.forages ? spent : 0), 0);
  return Math.floor(hours / WATCH_HOURS + EPSILON) > day.forages ? [{ do: "forage", pace }] : [];
}

/** A forced march has traded the free watch away. */
export function foragingInCamp({ setting, state }: Play): Task[] {
  return setting.wilderness?.foraging && state.day.forcedSaves === 0 ? [{ do: "forage", pace: null }] : [];
}

function forageDC(play: Play, pace: string | null): number | null {
  const ground = groundHere(play);
  if (!ground || !play.setting.wilderness?.foraging || isInSettlement(play, pace === null)) return null;
  // A watch that ends on the stroke of dusk was spent in the light.
  const dark = isDark(play, pace === null ? 0 : -WATCH_HOURS / 2) && !play.setting.darknessWaived;
  return goingFor(play, ground, dark).forageDC;
}

/** Hunting is foraging for food. */
export const forage: TaskHandler<Tasks["forage"]> = {
  rolls(play, { pace }) {
    const dc = forageDC(play, pace);
    if (dc === null) return [];
    const edge = pace === null ? undefined : play.setting.rules.paces[pace]?.checks.survival;
    const roll = { kind: "test", test: "survival", activity: "forage", dc, edge } as const;
    return foragersOf(play.setting).map(({ id }) => ({ ...roll, travellerId: id }));
  },
  run(play, { pace }, answers) {
    const { setting, state } = play;
    if (pace !== null) state.day.forages += 1;
    const dc = forageDC(play, pace);
    foragersOf(setting).forEach(({ id }, index) => {
      const answer = answers[index];
      if (!answer || dc === null) return;
      const supply = setting.wilderness?.foraging?.seek ?? scarcerSupply(play);
      const amount = answer.passed ? forageYield(answer.total, dc) : 0;
      state.day.foraged[supply] += amount;
      emit(play, { type: "forage", travellerId: id, total: answer.total, dc, supply, amount });
    });
  },
};
