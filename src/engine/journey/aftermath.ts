import { EPSILON } from "../rules/units";
import { formationOf } from "./formation";
import type { Task, Tasks } from "./order";
import { type Companion, doNext, emit, pairResults, type Play, type TaskHandler } from "./play";
import { lightAt } from "./sky";

const MINUTES_PER_HOUR = 60;

/** Sits or lies out the day's hard paces. Gives the checks that they also call for. */
export function recover(play: Play): Task[] {
  const { setting, state } = play;
  const checks: Task[] = [];
  for (const [pace, hours] of Object.entries(state.day.hoursByPace)) {
    const { recovery, collapse } = setting.rules.paces[pace] ?? {};
    if (recovery) {
      const minutes = recovery.minutesPerHour * hours;
      state.clockHours += minutes / MINUTES_PER_HOUR;
      emit(play, { type: "recovery", posture: recovery.posture, minutes });
    }
    if (collapse && hours > collapse.afterHours - EPSILON) checks.push({ do: "collapse", pace });
  }
  return checks;
}

/** Only people make camp, so only their sleep delays it. */
function campMakers(play: Play): Companion[] {
  return formationOf(play).savers.filter(({ traveller }) => traveller.kind === "person");
}

export const collapse: TaskHandler<Tasks["collapse"]> = {
  rolls(play, { pace }) {
    const dc = play.setting.rules.paces[pace]?.collapse?.dc;
    if (dc === undefined) return [];
    return campMakers(play).map(({ member }) => ({ kind: "test", travellerId: member.id, test: "endurance", dc }));
  },
  run(play, { pace }, answers) {
    const dc = play.setting.rules.paces[pace]?.collapse?.dc;
    if (dc === undefined || answers.length === 0) return;
    const results = pairResults(campMakers(play), answers);
    emit(play, { type: "collapse", dc, results });
    const sleeperIds = results.filter(({ passed }) => !passed).map(({ travellerId }) => travellerId);
    if (sleeperIds.length > 0) doNext(play, { do: "sleep", pace, sleeperIds });
  },
};

export const sleep: TaskHandler<Tasks["sleep"]> = {
  rolls({ setting }, { pace, sleeperIds }) {
    const rule = setting.rules.paces[pace]?.collapse;
    if (!rule) return [];
    return sleeperIds.map(() => ({ kind: "dice", count: 1, faces: Math.max(1, rule.maxHours - rule.minHours + 1) }));
  },
  run(play, { pace, sleeperIds }, answers) {
    const { setting, state } = play;
    const minHours = setting.rules.paces[pace]?.collapse?.minHours ?? 0;
    const naps = answers.map(({ total }) => minHours + total - 1);
    naps.forEach((hours, index) => {
      const wokeInDark = lightAt(setting.sky, state.clockHours + hours).dark;
      emit(play, { type: "asleep", travellerId: sleeperIds[index] ?? "", hours, wokeInDark });
    });
    state.clockHours += Math.max(0, ...naps);
  },
};
