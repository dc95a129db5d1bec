import { presetCells } from "../../../src/engine/journey/day-plan";
import { newState } from "../../../src/engine/journey/state";
import { HIGHWAY, person, settingFor } from "../support/journeys";

/** Runs sliced work straight through. */
export function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function saver(id, bonus, { advantage = false, disadvantage = false, ...extra } = {}) {
  return person(id, { aptitudes: { save: { bonus, advantage, disadvantage } }, ...extra });
}

export function departure({ hour = 6, miles = null, ground = HIGHWAY, legs = [{ miles, ground }], ...options } = {}) {
  return { setting: settingFor(options), state: { ...newState(hour), legs } };
}

export function basePlan(rules) {
  const cells = presetCells(rules, "march");
  return { cells, span: "day", dayCount: 1, intoTheDark: false, setOutNow: false, night: "good", riseAtDawn: false };
}
