import * as v from "valibot";
import { Refusal } from "../../engine/refusal";

export const SPEED_UNITS = ["ft", "m", "yd", "squares"] as const;
export const EXHAUSTION_KEEPERS = ["overland", "field", "status"] as const;
export const FORMULA_TESTS = ["save", "survival", "perception", "stealth"] as const;
export const MAX_EXHAUSTION_LEVELS = 10;
export const MAX_TEXT_CHARACTERS = 200;

const Text = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(MAX_TEXT_CHARACTERS)), "");

/** Where a game system that has no adapter keeps what travel needs. Whatever is blank has a plain default. */
export const SetupSchema = v.object({
  version: v.literal(1),
  speedPath: Text,
  speedUnits: v.optional(v.picklist(SPEED_UNITS), "ft"),
  formulas: v.optional(v.object(v.entriesFromList(FORMULA_TESTS, Text)), {}),
  exhaustionKeeper: v.optional(v.picklist(EXHAUSTION_KEEPERS), "overland"),
  exhaustionPath: Text,
  exhaustionStatus: Text,
  exhaustionLevels: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_EXHAUSTION_LEVELS)), 6),
});

export type Setup = v.InferOutput<typeof SetupSchema>;
export type FormulaTest = (typeof FORMULA_TESTS)[number];

export const BLANK_SETUP: Setup = v.parse(SetupSchema, { version: 1 });

export function registerSetup(): void {
  game.settings.register("overland", "systemSetup", {
    scope: "world",
    config: false,
    type: Object,
    default: BLANK_SETUP,
  });
}

/** null: it is damaged, or from a newer version. */
export function storedSetup(): Setup | null {
  const result = v.safeParse(SetupSchema, game.settings.get("overland", "systemSetup"));
  return result.success ? result.output : null;
}

export function currentSetup(): Setup {
  const setup = storedSetup();
  if (!setup) throw new Refusal("system-setup-unreadable");
  return setup;
}

export async function saveSetup(setup: Setup): Promise<void> {
  await game.settings.set("overland", "systemSetup", setup);
}
