import type { Data } from "../../core/environment";
import { hasConditionEffect, simplifyBonus } from "./conditions";
import { IS_6X } from "./config";

/** The sources of advantage (1) and disadvantage (-1) on each `roll` object. Any of each cancel out. */
const modeSources = new WeakMap<Data, number[]>();

export const sourcesOf = (...rolls: Data[]): number[] => rolls.flatMap((roll) => modeSources.get(roll) ?? [roll.mode]);
export const netMode = (sources: number[]): number => Number(sources.includes(1)) - Number(sources.includes(-1));

export function addMode(roll: Data, mode: number): void {
  modeSources.set(roll, [...sourcesOf(roll), mode]);
  roll.mode = netMode(sourcesOf(roll));
}

export function prepareProficiency({ type, system, itemTypes }: Data): void {
  if (type === "character") {
    system.details.level = itemTypes.class.reduce((total: number, item: Data) => total + item.system.levels, 0);
  }
  const rank = type === "npc" ? Math.max(1, system.details.cr) : system.details.level;
  system.attributes.prof = type === "vehicle" ? 0 : Math.floor((rank + 7) / 4);
}

const proficiency = (prof: number, multiplier: number) => {
  const flat = Math.floor(prof * multiplier);
  return { multiplier, flat, term: String(flat), hasProficiency: flat > 0 };
};

/** Totals leave out dice bonuses. They include the modern exhaustion penalty in 6.x, but not in 5.3. */
export function prepareAbilities(actor: Data): void {
  const { system } = actor;
  const penalty = IS_6X ? actor.conditionRollReduction : 0;
  const everyRoll = system.bonuses?.abilities ?? {};
  const sum = (...formulas: string[]) => formulas.reduce((total, formula) => total + simplifyBonus(formula, system), 0);
  for (const ability of Object.values<Data>(system.abilities)) ability.mod = Math.floor((ability.value - 10) / 2);

  for (const ability of Object.values<Data>(system.abilities)) {
    ability.saveProf = proficiency(system.attributes.prof, ability.proficient);
    ability.saveBonus = sum(ability.bonuses.save, everyRoll.save);
    ability.checkBonus = sum(ability.bonuses.check, everyRoll.check);
    ability.save.value = ability.mod + ability.saveProf.flat + ability.saveBonus + penalty;
    ability.checkProf = proficiency(system.attributes.prof, 0);
    if (IS_6X) ability.check.value = ability.mod + ability.checkBonus + penalty;
    if (hasConditionEffect(actor, "abilityCheckDisadvantage")) addMode(ability.check.roll, -1);
    if (hasConditionEffect(actor, "abilitySaveDisadvantage")) addMode(ability.save.roll, -1);
  }

  for (const skill of Object.values<Data>(system.skills ?? {})) {
    const ability = system.abilities[skill.ability];
    skill.mod = ability.mod;
    skill.proficient = skill.value;
    skill.prof = proficiency(system.attributes.prof, skill.value);
    skill.bonus = ability.checkBonus + sum(skill.bonuses.check, everyRoll.skill);
    skill.total = skill.mod + skill.prof.flat + skill.bonus + penalty;
    skill.passive =
      10 + skill.total + sum(skill.bonuses.passive) + 5 * netMode(sourcesOf(ability.check.roll, skill.roll));
  }
}
