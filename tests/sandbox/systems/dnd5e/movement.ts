import type { Data } from "../../core/environment";
import { hasConditionEffect, modernPenalty, simplifyBonus } from "./conditions";
import { convertLength, DND5E, IS_6X, MOVEMENT_TYPES, setting } from "./config";
import { SENSES } from "./source";

const SIZE_FACTORS: Data = { tiny: 0.5, sm: 1, med: 1, lg: 2, huge: 4, grg: 8 };
const TRAVEL_TYPES: Data = { fly: "air", swim: "water" };
const PACE_FACTORS: Data = { slow: 2 / 3, normal: 1, fast: 4 / 3 };

export const speedsOf = (movement: Data): Data => (IS_6X ? movement.speeds : movement);

/** A character's own speeds win over its race's; an NPC's race wins. */
export function applyRace(actor: Data): void {
  const { details, attributes } = actor.system;
  const race = (details.race = actor.items.get(details.race) ?? null);
  if (!race) return;
  const [own, inherited] = [attributes.movement, race.system.movement];
  const raceWins = actor.type === "npc";
  for (const type of MOVEMENT_TYPES) {
    const speed = speedsOf(inherited)[type];
    if (!speed || (speedsOf(own)[type] && !raceWins)) continue;
    speedsOf(own)[type] = (own.fromSpecies ??= {})[type] = speed;
  }
  for (const sense of SENSES) attributes.senses.ranges[sense] ??= race.system.senses.ranges[sense] ?? null;
  own.hover ||= inherited.hover;
  own.units = raceWins ? (inherited.units ?? own.units) : (own.units ?? inherited.units);
}

function armourPenaltyFeet(actor: Data): number {
  if (!IS_6X || actor.flags.dnd5e?.ignoreArmorSpeedReduction) return 0;
  const isTooHeavy = ({ system }: Data) => system.equipped && system.strength > actor.system.abilities.str.value;
  return actor.itemTypes.equipment.some(isTooHeavy) ? 10 : 0;
}

export function prepareMovement(actor: Data): void {
  const { system, statuses } = actor;
  const { movement } = system.attributes;
  const speeds = speedsOf(movement);
  const has = (effect: string) => hasConditionEffect(actor, effect);
  movement.units ??= setting("metricLengthUnits") ? "m" : "ft";
  const fromFeet = (feet: number) => convertLength(feet, "ft", movement.units, { strict: false });
  const reduction = fromFeet(modernPenalty(actor, "speed") + armourPenaltyFeet(actor));
  const load = fromFeet(statuses.has("heavilyEncumbered") ? 20 : statuses.has("encumbered") ? 10 : 0);
  const cap = statuses.has("exceedingCarryingCapacity") ? fromFeet(5) : Infinity;
  const factor = (has("halfMovement") ? 0.5 : 1) * ((IS_6X ? movement.multiplier : null) ?? 1);

  for (const type of MOVEMENT_TYPES) {
    const stopped = has("noMovement") || (type !== "walk" && has("crawl"));
    const left = stopped ? 0 : Math.max(0, simplifyBonus(speeds[type], system) - reduction);
    speeds[type] = left && Math.min(cap, Math.max(0, (left + simplifyBonus(movement.bonus, system)) * factor - load));
    if (IS_6X) Object.defineProperty(movement, type, { get: () => speeds[type] });
  }
  const baseWalk = speedsOf(actor._source.system.attributes.movement).walk || movement.fromSpecies?.walk;
  movement.speed = speeds.walk;
  movement.max = Math.max(...MOVEMENT_TYPES.map((type) => speeds[type]));
  movement.slowed = speeds.walk <= simplifyBonus(baseWalk, system) / 2;
}

/** For groups and vehicles. Empty speeds come from combat movement, if there is any. */
export function prepareTravel({ system }: Data): void {
  const { travel, movement } = system.attributes;
  travel.prePace = {};
  for (const type of MOVEMENT_TYPES.filter((type) => movement && speedsOf(movement)[type])) {
    const kind = TRAVEL_TYPES[type] ?? "land";
    const mph = convertLength(speedsOf(movement)[type], movement.units, "ft") / 10;
    if (!travel.paces[kind]) travel.speeds[kind] ||= mph / DND5E.travelUnits[travel.units].conversion;
  }
  for (const kind of ["land", "water", "air"]) {
    const hourly = simplifyBonus(travel.speeds[kind], system);
    const daily = (travel.prePace[kind] = simplifyBonus(travel.paces[kind], system) || hourly * travel.time);
    travel.speeds[kind] = hourly || Math.floor(daily / travel.time);
    travel.paces[kind] = travel.pace ? Math.floor(daily * PACE_FACTORS[travel.pace]) : daily;
  }
  for (const values of [travel.speeds, travel.paces]) {
    Object.defineProperty(values, "max", { value: Math.max(...Object.values<number>(values)) });
  }
}

export function prepareEncumbrance({ system, items }: Data): void {
  const perPound = setting("metricWeightUnits") ? 0.5 : 1;
  const weigh = ({ system: { quantity = 1, weight } }: Data) => quantity * (weight?.value ?? 0);
  const value = perPound * items.reduce((total: number, item: Data) => total + weigh(item), 0);
  const step = system.isVehicle
    ? Infinity
    : 5 * perPound * system.abilities.str.value * SIZE_FACTORS[system.traits.size];
  const thresholds = { encumbered: step, heavilyEncumbered: 2 * step, maximum: 3 * step };
  // `encumbered` is always false in dnd5e too. The statuses tell the truth.
  const pct = Math.min(100, (100 * value) / thresholds.maximum);
  system.attributes.encumbrance = { value, thresholds, max: thresholds.maximum, pct, encumbered: false };
}

/** The statuses that the load calls for, the worst first. */
export function encumbranceStatuses({ system }: Data): string[] {
  const { value, thresholds } = system.attributes.encumbrance;
  const variant = setting("encumbrance") === "variant";
  return [
    ...(value > thresholds.maximum ? ["exceedingCarryingCapacity"] : []),
    ...["heavilyEncumbered", "encumbered"].filter((status) => variant && value > thresholds[status]),
  ];
}
