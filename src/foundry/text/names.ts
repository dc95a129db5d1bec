import type { RuleSet } from "../../engine/rules/schema";
import { hasText, t } from "./i18n";

const LANGUAGE_GROUPS = {
  paces: "Pace",
  terrains: "Terrain",
  paths: "Path",
  conditions: "Condition",
  mounts: "Mount",
} as const;

export type NamedTable = keyof typeof LANGUAGE_GROUPS;

/** A house rule's own label, else the language file's name, else the id. Ground that the rules lack says what stands in. */
export function nameOf(rules: RuleSet, table: NamedTable, id: string): string {
  const key = `${LANGUAGE_GROUPS[table]}.${id}`;
  const name = rules[table][id]?.label ?? (hasText(key) ? t(key) : id);
  if (rules.standIn === undefined || id in rules[table] || table === "paces" || table === "mounts") return name;
  if (table !== "terrains") return t("HouseRules.Ignored", { name });
  return t("HouseRules.StandsIn", { name, standIn: nameOf(rules, table, rules.standIn) });
}

/** A table's names by id, as `selectOptions` takes them. Ids that are `inUse` are listed even if the rules lack them. */
export function namesIn(rules: RuleSet, table: NamedTable, inUse: readonly string[] = []): Record<string, string> {
  return Object.fromEntries([...Object.keys(rules[table]), ...inUse].map((id) => [id, nameOf(rules, table, id)]));
}
