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

/** A house rule's own label, else the language file's name, else the id itself. */
export function nameOf(rules: RuleSet, table: NamedTable, id: string): string {
  const key = `${LANGUAGE_GROUPS[table]}.${id}`;
  return rules[table][id]?.label ?? (hasText(key) ? t(key) : id);
}

/** A table's names by id, as `selectOptions` takes them. */
export function namesIn(rules: RuleSet, table: NamedTable): Record<string, string> {
  return Object.fromEntries(Object.keys(rules[table]).map((id) => [id, nameOf(rules, table, id)]));
}
