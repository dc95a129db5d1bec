import * as v from "valibot";
import type { RuleSet } from "../../engine/rules/schema";
import { RULE_SETS } from "../../engine/rules/sets";
import { MODULE_ID } from "../module";
import { FALLBACK_RULES } from "../rules";
import { setting } from "../settings";
import { t } from "../text/i18n";
import { houseRules, readStoredSet, storedHouseRules, StoredSchema } from "./stored";

const MAX_SETS = 20;

const NewerSchema = v.object({ version: v.pipe(v.number(), v.minValue(2)) });

/** `partly`: some sets cannot be read, and the rest can. */
export function damage(): "newer" | "whole" | "partly" | null {
  const stored = storedHouseRules();
  if (!v.is(StoredSchema, stored)) return v.is(NewerSchema, stored) ? "newer" : "whole";
  return stored.sets.length > houseRules().length ? "partly" : null;
}

/** Every stored set as it is, readable or not. */
function storedSets(): unknown[] {
  const stored = storedHouseRules();
  if (!v.is(StoredSchema, stored)) throw new Error(t(`HouseRules.Damage.${damage() ?? "whole"}`));
  return stored.sets;
}

async function store(sets: readonly unknown[]): Promise<void> {
  await game.settings.set(MODULE_ID, "houseRules", { version: 1, sets });
}

export function isIdTaken(id: string): boolean {
  return id in RULE_SETS || storedSets().some((set) => v.is(v.object({ id: v.literal(id) }), set));
}

export async function saveSet(rules: RuleSet): Promise<void> {
  const sets = storedSets();
  const index = sets.findIndex((set) => readStoredSet(set)?.id === rules.id);
  if (index < 0 && sets.length >= MAX_SETS) throw new Error(t("HouseRules.TooManySets", { limit: MAX_SETS }));
  await store(index < 0 ? [...sets, rules] : sets.with(index, rules));
}

export async function useSet(id: string): Promise<void> {
  if (setting("rules") !== id) await game.settings.set(MODULE_ID, "rules", id);
}

export async function deleteSet(id: string): Promise<void> {
  if (setting("rules") === id) await useSet(FALLBACK_RULES);
  await store(storedSets().filter((set) => readStoredSet(set)?.id !== id));
}

/** Keeps only what can be read. */
export async function dropDamaged(): Promise<void> {
  await store(houseRules());
}
