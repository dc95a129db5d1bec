import type { Supply } from "../adapter";
import { numberAt, textAt, valueAt } from "../fields";
import {
  dailyNeedOf,
  foragedFood,
  itemSupplies,
  ownStack,
  quantityOf,
  type Inventory,
  type ItemStack,
  type NewItem,
} from "../inventory";

const GALLONS_PER_PINT = 1 / 8;

/** By identifier, since the system files water, salt water and feed all as "food". */
const SUPPLIES: Readonly<Record<string, Supply>> = {
  rations: "food",
  "rations-1-day": "food",
  feed: "feed",
  waterskin: "water",
  "water-pint": "water",
  "water-fresh-pint": "water",
};

const VESSEL_PINTS: Readonly<Record<string, number>> = { waterskin: 4, jug: 8, barrel: 320 };
const EATERS = ["character", "npc"];

export const supplies = itemSupplies(["food", "water", "feed"], inventoryOf);

function inventoryOf(actor: Actor): Inventory {
  const items = actor.items.contents;
  const carried = items.flatMap((item) => stackOf(item, actor) ?? []);
  const fillable = items.filter(isWaterskinContainer).flatMap((skin) => {
    const stack = ownWater(skin, actor);
    const holdsOtherItems = items.some((item) => containerIdOf(item) === skin.id && item.id !== stack.id);
    return holdsOtherItems && !actor.items.has(stack.id) ? [] : [stack];
  });
  const own = [foragedFood(actor, provision({ identifier: "rations" })), ...fillable];
  return {
    stacks: [...own, ...carried.filter(({ id }) => !own.some((stack) => stack.id === id))],
    dailyNeed: EATERS.includes(actor.type) ? dailyNeedOf(textAt(actor.system, "traits.size")) : 0,
    constitutionModifier: numberAt(actor.system, "abilities.con.mod") ?? 0,
  };
}

const identifierOf = (item: Item | undefined): string => textAt(item, "identifier") ?? "";
const containerIdOf = (item: Item): string => textAt(item.system, "container") ?? "";
const pintsHeldBy = (vessel: Item | undefined): number => VESSEL_PINTS[identifierOf(vessel)] ?? 0;

/** A 2024 waterskin holds pints as items; a 2014 one counts them as uses. */
function isWaterskinContainer(item: Item): boolean {
  return textAt(item, "type") === "container" && identifierOf(item) === "waterskin";
}

function stackOf(item: Item, actor: Actor): ItemStack | null {
  const supply = SUPPLIES[identifierOf(item)];
  if (!supply || isWaterskinContainer(item)) return null;
  const uses = numberAt(item.system, "uses.max") ?? 0;
  const usesEach = Math.max(1, uses);
  const full = quantityOf(item) * usesEach;
  const stack = {
    id: item.id ?? "",
    name: item.name,
    supply,
    portions: Math.max(0, full - (uses ? (numberAt(item.system, "uses.spent") ?? 0) : 0)),
    amountPerPortion: supply === "water" ? GALLONS_PER_PINT : 1,
  };
  if (identifierOf(item) === "waterskin" && valueAt(item.system, "uses.autoDestroy") !== true) {
    // Empty skins are kept, so all that is drunk from a pile of them goes to its one counter.
    return uses ? { ...stack, refillsTo: full, fieldsFor: (left) => ({ "system.uses.spent": full - left }) } : null;
  }
  return {
    ...stack,
    refillsTo: supply === "water" ? pintsHeldBy(actor.items.get(containerIdOf(item))) : 0,
    fieldsFor(left) {
      const quantity = Math.ceil(left / usesEach);
      return { "system.quantity": quantity, ...(uses > 0 && { "system.uses.spent": quantity * uses - left }) };
    },
  };
}

/** The system deletes a skin's last pint when it is drunk from the sheet, so refilling needs a new item. */
function ownWater(skin: Item, actor: Actor): ItemStack {
  const [id, name] = [`ow${(skin.id ?? "").slice(2)}`, game.i18n.localize("OVERLAND.Systems.Water")];
  return ownStack(
    actor,
    { id, name, supply: "water", amountPerPortion: GALLONS_PER_PINT, refillsTo: pintsHeldBy(skin) },
    provision({ identifier: "water-pint", container: skin.id }),
  );
}

function provision(system: object): NewItem {
  return { type: "consumable", system: { ...system, type: { value: "food" }, weight: { value: 1, units: "lb" } } };
}
