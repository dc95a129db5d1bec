import type { Answer, Aptitude, Test } from "../../engine/journey/rolls";
import type { RollRequest, Sheet } from "../adapter";
import { hasMethod, isRoll, numberAt, valueAt } from "../fields";
import { isCreature, type Creature } from "./creature";

interface System {
  Modifier: new (data: { label: string; modifier: number; type: "circumstance" }) => object;
}

/** The game has no ability checks, so the nearest statistic stands in for each. */
const STATISTICS: Readonly<Record<Test, string>> = {
  save: "fortitude",
  endurance: "fortitude",
  survival: "survival",
  perception: "perception",
  stealth: "stealth",
  wisdom: "survival",
  charisma: "diplomacy",
};

const ROLL_TWICE = { advantage: "keep-higher", disadvantage: "keep-lower" } as const;
const ROLL_OPTIONS = { forage: "action:subsist", navigate: "action:sense-direction" } as const;
const SUCCESS = 2;

export async function roll(actor: Actor, request: RollRequest): Promise<Answer | null> {
  const { test, dc, edge, bonus, activity, show } = request;
  const statistic = isCreature(actor) ? actor.getStatistic(STATISTICS[test]) : null;
  const result = await statistic?.roll({
    dc,
    skipDialog: true,
    createMessage: false,
    ...(edge && { rollTwice: ROLL_TWICE[edge] }),
    modifiers: bonus ? circumstanceModifiers(bonus) : [],
    extraRollOptions: activity ? [ROLL_OPTIONS[activity]] : [],
  });
  const total = numberAt(result, "total");
  if (total === undefined) return null;
  if (isRoll(result)) show?.(result);
  // A natural 1 or 20, or a feat, can shift the degree away from what the total says.
  const degree = numberAt(result, "degreeOfSuccess");
  return { total, passed: degree === undefined ? total >= dc : degree >= SUCCESS };
}

function circumstanceModifiers(modifier: number): object[] {
  const system = valueAt(game, "pf2e");
  if (!hasMethod<System>(system, "Modifier")) return [];
  return [new system.Modifier({ label: game.i18n.localize("OVERLAND.Title"), modifier, type: "circumstance" })];
}

export function aptitudesOf(actor: Creature): Sheet["aptitudes"] {
  return Object.fromEntries(
    Object.entries(STATISTICS).flatMap(([test, slug]): [string, Aptitude][] => {
      const bonus = numberAt(actor.getStatistic(slug), "mod");
      return bonus === undefined ? [] : [[test, { bonus, advantage: false, disadvantage: false }]];
    }),
  );
}
