import { KILOMETRES_PER_MILE } from "../../engine/rules/units";

export type MapUnits = "mi" | "km";

/** A scene's units are free text, typed in the GM's own language. */
const SPELLINGS: Readonly<Record<MapUnits, RegExp>> = {
  mi: /^(mi|miles?|meilen?|mill[ae]s?|milhas?|migli[ao]|mijl(en)?|mil[ia]?|мил[ьия])\.?$/iu,
  km: /^(kms?|[kc]h?il[oóô]m[eè]t\p{L}*|quil[oóô]metros?|км)\.?$/iu,
};

export const MILES_PER_UNIT: Readonly<Record<MapUnits, number>> = { mi: 1, km: 1 / KILOMETRES_PER_MILE };

/** Undefined for a scene in feet, metres or anything else that is no measure of travel. */
export function unitsOf(scene: Scene): MapUnits | undefined {
  return (["mi", "km"] as const).find((units) => SPELLINGS[units].test(scene.grid.units.trim()));
}

/** The miles across a cell; on a gridless scene, across `grid.size` pixels. */
export function milesPerCell(scene: Scene): number | undefined {
  const units = unitsOf(scene);
  return units && scene.grid.distance * MILES_PER_UNIT[units];
}
