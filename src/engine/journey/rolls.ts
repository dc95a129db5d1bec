import type { Edge } from "../rules/schema";

/** The d20 tests that travel calls for. `save` and `endurance` are Constitution's save and check. */
export type Test = "save" | "endurance" | "survival" | "perception" | "stealth" | "wisdom" | "charisma";

/** A traveller's standing at a test, as the sheet has it now, exhaustion included. */
export interface Aptitude {
  bonus: number;
  advantage: boolean;
  disadvantage: boolean;
}

export interface TestRoll {
  kind: "test";
  travellerId: string;
  test: Test;
  dc: number;
  edge?: Edge | undefined;
  bonus?: number;
  /** The players are not to know that it was made. */
  secret?: boolean;
  /** What a Survival check is for. */
  activity?: "forage" | "navigate" | undefined;
}

export interface DiceRoll {
  kind: "dice";
  count: number;
  faces: number;
  /** The total that means "nothing happens", for looking ahead. It need not be one that the dice can show. */
  uneventful?: number;
}

export type Roll = TestRoll | DiceRoll;

/** The system says what passes, since features can change that. For plain dice, only the total counts. */
export interface Answer {
  total: number;
  passed: boolean;
}
