import type { Answer, Aptitude, Test } from "../../engine/journey/rolls";
import { Refusal } from "../../engine/refusal";
import type { RollRequest, Sheet } from "../adapter";
import type { FormulaTest, Setup } from "./setup";

export const PLAIN_FORMULA = "1d20";
const MEAN_OF_D20 = 10.5;

/** Which of the GM's formulas serves each test. */
const FORMULA_FOR: Readonly<Record<Test, FormulaTest | null>> = {
  save: "save",
  endurance: "save",
  survival: "survival",
  perception: "perception",
  stealth: "stealth",
  wisdom: "survival",
  charisma: null,
};

/** Parsing a formula is slow, and a party has only a few distinct ones. */
const bonusByFormula = new Map<string, number | null>();

function formulaOf(test: FormulaTest | null, { formulas }: Setup): string {
  return (test && formulas[test]) || PLAIN_FORMULA;
}

export function fillIn(formula: string, rollData: Record<string, unknown>): string {
  return Roll.replaceFormulaData(formula, rollData, { missing: "0" });
}

/** The bonus that would centre a d20 on this formula's range, for forecasts. null: it cannot be rolled. */
export function equivalentBonus(formula: string): number | null {
  if (!bonusByFormula.has(formula)) bonusByFormula.set(formula, measureBonus(formula));
  return bonusByFormula.get(formula) ?? null;
}

function measureBonus(formula: string): number | null {
  try {
    const lowest = new Roll(formula).evaluateSync({ minimize: true }).total;
    const highest = new Roll(formula).evaluateSync({ maximize: true }).total;
    const bonus = Math.round((lowest + highest) / 2 - MEAN_OF_D20);
    return Number.isFinite(bonus) ? bonus : null;
  } catch {
    return null;
  }
}

export function aptitudesOf(actor: Actor, setup: Setup): Sheet["aptitudes"] {
  const rollData = actor.getRollData();
  return Object.fromEntries(
    Object.entries(FORMULA_FOR).flatMap(([test, formulaTest]): [string, Aptitude][] => {
      const bonus = equivalentBonus(fillIn(formulaOf(formulaTest, setup), rollData));
      return bonus === null ? [] : [[test, { bonus, advantage: false, disadvantage: false }]];
    }),
  );
}

export async function roll(actor: Actor, request: RollRequest, setup: Setup): Promise<Answer> {
  const { test, dc, edge, bonus = 0, show } = request;
  const written = formulaOf(FORMULA_FOR[test], setup);
  const formula = fillIn(written, actor.getRollData());
  if (equivalentBonus(formula) === null)
    throw new Refusal("formula-unrollable", { formula: written, name: actor.name });
  const rollOnce = async (): Promise<number> => {
    const result = await new Roll(formula).evaluate({ allowInteractive: false });
    show?.(result);
    return result.total;
  };
  // Rolling the whole formula twice suits any dice.
  const totals = edge ? [await rollOnce(), await rollOnce()] : [await rollOnce()];
  const total = (edge === "disadvantage" ? Math.min(...totals) : Math.max(...totals)) + bonus;
  return { total, passed: total >= dc };
}
