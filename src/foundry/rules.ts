import type { Customs } from "../engine/journey/play";
import { lookUp } from "../engine/rules/look-up";
import type { RuleSet } from "../engine/rules/schema";
import { RULE_SETS } from "../engine/rules/sets";
import { tuneRules } from "../engine/rules/tune";
import { setting } from "./settings";

let latest: { key: string; rules: RuleSet } | undefined;

/** The world's rule set, with its settings in it. It stays the same object, which caches rely on, until they change. */
export function currentRules(): RuleSet {
  const id = setting("rules");
  const tuning = {
    rounding: setting("rounding"),
    arrivalGrace: setting("arrivalGrace"),
    rushMilesPerHour: setting("rushSpeed"),
    collapseDC: setting("collapseDC"),
  };
  const key = JSON.stringify([id, tuning]);
  if (latest?.key !== key) latest = { key, rules: tuneRules(lookUp(RULE_SETS, id, "rules"), tuning) };
  return latest.rules;
}

export function currentCustoms(): Customs {
  return {
    healsOnTheRoad: setting("healing"),
    mountFailure: setting("mountFailure"),
    actionPointsBy: setting("actionPoints"),
  };
}
