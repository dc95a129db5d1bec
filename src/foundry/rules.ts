import * as v from "valibot";
import type { Customs } from "../engine/journey/play";
import type { Plan } from "../engine/public-types";
import { usualTerrain } from "../engine/rules/check";
import { lookUp } from "../engine/rules/look-up";
import type { RuleSet } from "../engine/rules/schema";
import { RULE_SETS } from "../engine/rules/sets";
import { tuneRules, type Tuning } from "../engine/rules/tune";
import { houseRules } from "./house-rules/stored";
import { setting } from "./settings";
import { t } from "./text/i18n";

/** What a world plays by while the rule set that it has chosen is gone, or cannot be read. */
export const FALLBACK_RULES = "watches";

let latest: { key: string; house: RuleSet | undefined; rules: RuleSet } | undefined;

export function houseRulesById(id: string): RuleSet | undefined {
  return houseRules().find((rules) => rules.id === id);
}

/** Lets a plan name the world's house rules by their id. Anything else is left for the engine to judge. */
export function withHouseRules<Given extends Plan>(plan: Given): Given {
  const rules = v.is(v.object({ rules: v.string() }), plan) && houseRulesById(plan.rules);
  return rules ? { ...plan, rules } : plan;
}

/** A built-in rule set with the world's settings in it. House rules hold those figures themselves. */
export function tunedRules(id: string): RuleSet {
  return tuneRules(lookUp(RULE_SETS, Object.hasOwn(RULE_SETS, id) ? id : FALLBACK_RULES, "rules"), tuning());
}

function tuning(): Tuning {
  return {
    rounding: setting("rounding"),
    arrivalGrace: setting("arrivalGrace"),
    rushMilesPerHour: setting("rushSpeed"),
    collapseDC: setting("collapseDC"),
  };
}

/**
 * The world's rule set. It has a stand-in, since maps outlive the rules that they were painted under, and it stays the
 * same object, which caches rely on, until it changes.
 */
export function currentRules(): RuleSet {
  const id = setting("rules");
  const house = houseRulesById(id);
  const key = JSON.stringify([id, tuning()]);
  if (latest?.key !== key || latest.house !== house) {
    const rules = house ?? tunedRules(id);
    latest = { key, house, rules: { ...rules, standIn: rules.standIn ?? usualTerrain(rules) } };
  }
  return latest.rules;
}

export function warnOfMissingRules(): void {
  const id = setting("rules");
  if (game.user.isGM && currentRules().id !== id) ui.notifications.warn(t("HouseRules.Missing"));
}

export function currentCustoms(): Customs {
  return {
    healsOnTheRoad: setting("healing"),
    mountFailure: setting("mountFailure"),
    actionPointsBy: setting("actionPoints"),
  };
}
