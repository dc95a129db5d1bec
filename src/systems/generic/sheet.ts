import { metresToFeet } from "../../engine/rules/units";
import type { Sheet } from "../adapter";
import { blankSheet } from "../blank-sheet";
import { numberAt, textAt } from "../fields";
import { animalRowByName, vehicleRowByName } from "../mount-guess";
import { exhaustionOf } from "./exhaustion";
import { aptitudesOf } from "./rolls";
import type { Setup } from "./setup";

const FEET_PER_UNIT = { ft: 1, yd: 3, squares: 5 };
const NO_TRAVELLERS = ["group", "party", "hazard", "loot"];

export function canTravel(actor: Actor): boolean {
  return !NO_TRAVELLERS.includes(actor.type);
}

export function readSheet(actor: Actor, setup: Setup): Sheet | null {
  if (!canTravel(actor)) return null;
  return {
    ...blankSheet(actor),
    ...guessKind(actor),
    speedFeet: speedFeetOf(actor, setup),
    speedUnits: setup.speedUnits === "m" ? "m" : "ft",
    exhaustion: exhaustionOf(actor, setup),
    aptitudes: aptitudesOf(actor, setup),
  };
}

/** Many sheets keep speed as text, such as "30 ft" or "7,5 m". */
export function leadingNumber(text: string): number | undefined {
  const [digits] = /^\d+([.,]\d+)?/.exec(text.trim()) ?? [];
  return digits === undefined ? undefined : Number(digits.replace(",", "."));
}

export function speedFeetOf(actor: Actor, { speedPath, speedUnits }: Setup): number | null {
  if (!speedPath) return null;
  const speed = numberAt(actor, speedPath) ?? leadingNumber(textAt(actor, speedPath) ?? "");
  if (speed === undefined || speed < 0) return null;
  return speedUnits === "m" ? metresToFeet(speed) : speed * FEET_PER_UNIT[speedUnits];
}

/** With no creature type to go by, a name counts only by its last word: Riding Horse, but not Horse Thief. */
function guessKind(actor: Actor): Partial<Sheet> {
  if (game.users.some((user) => user.character === actor)) return {};
  const lastWord = actor.name.match(/\p{L}+/gu)?.at(-1) ?? "";
  const vehicleRow = vehicleRowByName(lastWord);
  if (vehicleRow || textAt(actor, "type") === "vehicle") {
    return { kind: "vehicle", immune: true, mountRow: vehicleRow ?? "cart" };
  }
  return animalRowByName(lastWord) ? { kind: "animal", mountRow: animalRowByName(actor.name) } : {};
}
