import * as v from "valibot";
import { clashesIn } from "../../engine/rules/check";
import { type RuleSet, RuleSetSchema } from "../../engine/rules/schema";
import { RULE_SETS } from "../../engine/rules/sets";
import { MODULE_ID } from "../module";
import { announceChange } from "../signal";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "overland.houseRules": Record<string, unknown>;
  }
}

/** Each set is read by itself, so that a damaged one does not take the others with it. */
export const StoredSchema = v.object({ version: v.literal(1), sets: v.array(v.unknown()) });

let readable: RuleSet[] = [];

export function storedHouseRules(): unknown {
  return game.settings.get(MODULE_ID, "houseRules");
}

export function readStoredSet(stored: unknown): RuleSet | null {
  const { success, output } = v.safeParse(RuleSetSchema, stored);
  return success && clashesIn(output).length === 0 && !(output.id in RULE_SETS) ? output : null;
}

/** The world's house rules, as far as they can be read. */
export function houseRules(): readonly RuleSet[] {
  return readable;
}

/** The choice of rule set, by id: keys of the language file, and then the GM's own names. */
export function ruleChoices(): Record<string, string> {
  const choices: Record<string, string> = {};
  for (const { id, label } of [...Object.values(RULE_SETS), ...readable]) choices[id] = label ?? `OVERLAND.Rules.${id}`;
  return choices;
}

function reread(): void {
  const stored = storedHouseRules();
  readable = v.is(StoredSchema, stored) ? stored.sets.flatMap((set) => readStoredSet(set) ?? []) : [];
  Object.assign(game.settings.settings.get("overland.rules") ?? {}, { choices: ruleChoices() });
  announceChange();
}

/** Call it once the choice of rule set is registered. */
export function registerHouseRules(): void {
  game.settings.register(MODULE_ID, "houseRules", {
    scope: "world",
    config: false,
    type: Object,
    default: { version: 1, sets: [] },
    onChange: reread,
  });
  reread();
}
