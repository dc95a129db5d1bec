import { numberAt, textAt } from "../fields";
import { dailyNeedOf, FORAGED_FOOD_ID, foragedFood, itemSupplies, quantityOf, type ItemStack } from "../inventory";
import { isCreature } from "./creature";

const DAY_OF_FOOD = {
  type: "consumable",
  system: { slug: "rations", category: "other", uses: { value: 1, max: 1, autoDestroy: true } },
};

/** The system's waterskin has no uses, so only food is counted. */
export const supplies = itemSupplies(["food"], (actor) => ({
  stacks: [foragedFood(actor, DAY_OF_FOOD), ...actor.items.filter(isRations).map(rationStack)],
  dailyNeed: isCreature(actor) ? dailyNeedOf(textAt(actor.system, "traits.size.value")) : 0,
  constitutionModifier: numberAt(actor.system, "abilities.con.mod") ?? 0,
}));

function isRations(item: Item): boolean {
  return (
    textAt(item, "type") === "consumable" && textAt(item.system, "slug") === "rations" && item.id !== FORAGED_FOOD_ID
  );
}

/** One item is a week's worth, and `uses.value` is what remains of the one that has been opened. */
function rationStack(item: Item): ItemStack {
  const daysEach = numberAt(item.system, "uses.max") || 1;
  const daysInOpened = numberAt(item.system, "uses.value") ?? daysEach;
  return {
    id: item.id ?? "",
    name: item.name,
    supply: "food",
    portions: Math.max(0, (quantityOf(item) - 1) * daysEach + daysInOpened),
    amountPerPortion: 1,
    refillsTo: 0,
    fieldsFor: (left) => ({
      "system.quantity": Math.ceil(left / daysEach),
      "system.uses.value": left % daysEach || daysEach,
    }),
  };
}
