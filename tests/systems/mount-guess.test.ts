import { expect, it } from "vitest";
import { guessAnimal, vehicleRowByName } from "../../src/systems/mount-guess";

it.each([
  ["Mule", "beast", "med", 40, "mule"],
  ["Draft Horse", "beast", "lg", 40, "horse-draft"],
  ["Riding Horse (2)", "beast", "lg", 60, "horse-light"],
  ["Warhorse Skeleton", "other", "lg", 60, "warhorse-medium"],
  ["War Horse, heavy", "beast", "lg", 50, "warhorse-heavy"],
  ["Mastiff", "beast", "med", 40, "riding-dog"],
  ["Clover", "beast", "lg", 60, "horse-light"],
  ["Clover", "beast", "huge", 40, "horse-draft"],
  ["Fox", "beast", "tiny", 30, undefined],
] as const)("takes %s (%s, %s, %i ft) for %s", (name, nature, size, speedFeet, mountRow) => {
  expect(guessAnimal({ name, nature, size, speedFeet })).toEqual({ kind: "animal", mountRow });
});

it.each([
  ["Horse Thief", "humanoid"],
  ["Ghost", "other"],
] as const)("does not take %s for an animal", (name, nature) => {
  expect(guessAnimal({ name, nature, size: "med", speedFeet: 30 })).toEqual({});
});

it.each([
  ["Rowboat", "raft"],
  ["Sailing Ship", "raft"],
  ["Hay Wagon", "cart"],
  ["Airship", undefined],
  ["The Fellowship", undefined],
  ["Carter", undefined],
])("takes the name %s for %s", (name, row) => {
  expect(vehicleRowByName(name)).toBe(row);
});
