import type { RuleSet } from "./schema";

/** The rulings on a built-in rule set that a GM may change. */
export interface Tuning {
  rounding: RuleSet["rounding"];
  arrivalGrace: boolean;
  rushMilesPerHour: number;
  collapseDC: number;
}

export function tuneRules(rules: RuleSet, tuning: Tuning): RuleSet {
  const { rush } = rules.paces;
  const tunedRush = rush?.collapse && {
    rush: { ...rush, speed: tuning.rushMilesPerHour, collapse: { ...rush.collapse, dc: tuning.collapseDC } },
  };
  return {
    ...rules,
    rounding: rules.rounding === "none" ? "none" : tuning.rounding,
    forcedMarch: { ...rules.forcedMarch, graceHours: tuning.arrivalGrace ? rules.forcedMarch.graceHours : 0 },
    paces: { ...rules.paces, ...tunedRush },
  };
}
