import type { Answer, Aptitude, Test } from "../../engine/journey/rolls";
import type { RollRequest, Sheet } from "../adapter";
import { hasMethod, isRoll, numberAt, textAt, valueAt } from "../fields";
import { exhaustionOf, isImmune, rollPenalty } from "./exhaustion";

type RollMethod = "rollSavingThrow" | "rollAbilityCheck" | "rollSkill";
type Roller = Record<RollMethod, (config: object, dialog: object, message: object) => Promise<unknown>>;

interface SystemTest {
  kind: "save" | "check" | "skill";
  key: string;
}

const SYSTEM_TESTS: Readonly<Record<Test, SystemTest>> = {
  save: { kind: "save", key: "con" },
  endurance: { kind: "check", key: "con" },
  survival: { kind: "skill", key: "sur" },
  perception: { kind: "skill", key: "prc" },
  stealth: { kind: "skill", key: "ste" },
  wisdom: { kind: "check", key: "wis" },
  charisma: { kind: "check", key: "cha" },
};

const ROLL_METHODS = { save: "rollSavingThrow", check: "rollAbilityCheck", skill: "rollSkill" } as const;

export async function roll(actor: Actor, { test, dc, edge, bonus, show }: RollRequest): Promise<Answer | null> {
  const { kind, key } = SYSTEM_TESTS[test];
  const method = ROLL_METHODS[kind];
  if (!hasMethod<Roller>(actor, method)) return null;
  const config = {
    [kind === "skill" ? "skill" : "ability"]: key,
    target: dc,
    // Here an edge combines with the actor's own; at the top level it would replace it.
    rolls: [{ parts: bonus ? [String(bonus)] : [], options: edge ? { [edge]: true } : {} }],
  };
  const rolls = await actor[method](config, { configure: false }, { create: false });
  const result = valueAt(rolls, "0");
  const total = numberAt(result, "total");
  if (total === undefined) return null;
  if (isRoll(result)) show?.(result);
  return { total, passed: valueAt(result, "isSuccess") === true };
}

export function aptitudesOf(actor: Actor): Sheet["aptitudes"] {
  // 6.x folds exhaustion into the prepared totals, where 5.3 adds it as it rolls.
  const penalty = "conditionRollReduction" in actor || isImmune(actor) ? 0 : rollPenalty(exhaustionOf(actor));
  return Object.fromEntries(
    Object.entries(SYSTEM_TESTS).flatMap(([test, systemTest]): [string, Aptitude][] => {
      const total = preparedTotal(actor.system, systemTest);
      if (total === undefined) return [];
      const modes = modePaths(actor.system, systemTest).map((path) => numberAt(actor.system, path));
      return [[test, { bonus: total + penalty, advantage: modes.includes(1), disadvantage: modes.includes(-1) }]];
    }),
  );
}

function preparedTotal(system: object, { kind, key }: SystemTest): number | undefined {
  if (kind === "skill") return numberAt(system, `skills.${key}.total`);
  const ability = valueAt(system, `abilities.${key}`);
  const [total, modifier] = [numberAt(ability, `${kind}.value`), numberAt(ability, "mod")];
  if (total !== undefined || modifier === undefined) return total;
  // 5.3 prepares no total for a plain check.
  return modifier + (numberAt(ability, "checkBonus") ?? 0) + (numberAt(ability, "checkProf.flat") ?? 0);
}

/** The fields that can give a test advantage (1) or disadvantage (-1). Those under `rolls` are new in 6.x. */
function modePaths(system: object, { kind, key }: SystemTest): string[] {
  const shared = `rolls.ability.${kind}.mode`;
  if (kind !== "skill") return [shared, `abilities.${key}.${kind}.roll.mode`];
  const ability = textAt(system, `skills.${key}.ability`) ?? "";
  return [shared, `skills.${key}.roll.mode`, ...modePaths(system, { kind: "check", key: ability })];
}
