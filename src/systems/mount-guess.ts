import type { Sheet } from "./adapter";

/** The first match wins. */
const ANIMAL_ROWS: readonly (readonly [RegExp, string])[] = [
  [/\bheavy\b.*\bwar ?horse|\bwar ?horse\b.*\bheavy\b|\bdestrier/i, "warhorse-heavy"],
  [/\bwar ?horse/i, "warhorse-medium"],
  [/\b(draft|draught|cart|plough|plow) ?horse|\bcamels?\b/i, "horse-draft"],
  [/\b(mules?|donkeys?|pony|ponies|ox|oxen|pack ?horses?|pack animals?)\b/i, "mule"],
  [/(?<!\bsea )\b(horses?|steeds?)\b/i, "horse-light"],
  [/\b(dogs?|mastiffs?)\b/i, "riding-dog"],
];

const SWIFT_FEET = 50;

export interface Creature {
  name: string;
  nature: "humanoid" | "beast" | "other";
  /** The keys that dnd5e and pf2e share: tiny, sm, med, lg and so on. */
  size: string | undefined;
  speedFeet: number | null;
}

/** Nothing, for a creature that travels as a person. */
export function guessAnimal(creature: Creature): Partial<Pick<Sheet, "kind" | "mountRow">> {
  // A horse thief is no horse.
  const mountRow = creature.nature === "humanoid" ? undefined : animalRowByName(creature.name);
  if (mountRow) return { kind: "animal", mountRow };
  return creature.nature === "beast" ? { kind: "animal", mountRow: animalRowByBuild(creature) } : {};
}

export function animalRowByName(name: string): string | undefined {
  return ANIMAL_ROWS.find(([pattern]) => pattern.test(name))?.[1];
}

function animalRowByBuild({ size, speedFeet }: Creature): string | undefined {
  if (size === "tiny" || size === "sm") return undefined;
  if (size === "med") return "mule";
  return (speedFeet ?? 0) >= SWIFT_FEET ? "horse-light" : "horse-draft";
}

export function vehicleRowByName(name: string): string | undefined {
  if (/\b(raft|canoe|barge|galley|\w*boat|(long|war)?ship)s?\b/i.test(name)) return "raft";
  return /\b(cart|wagg?on|carriage|chariot|sled|sleigh)s?\b/i.test(name) ? "cart" : undefined;
}
