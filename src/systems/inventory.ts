import type { Provisions, Stack, Supply, SupplyAdapter } from "./adapter";
import { numberAt } from "./fields";

export const FORAGED_FOOD_ID = "overlandForaged0";

export interface NewItem {
  type: string;
  system: object;
}

/** A stack, and how to keep it in one of the system's items. */
export interface ItemStack extends Stack {
  /** The item's fields, by dotted path, when it holds so many portions. */
  fieldsFor(portions: number): Record<string, unknown>;
  /** For an item that Overland makes when there is something to put in it, and removes when it is empty. */
  newItem?: NewItem;
}

export interface Inventory extends Omit<Provisions, "stacks"> {
  stacks: ItemStack[];
}

const NEED_BY_SIZE: Readonly<Record<string, number>> = { tiny: 0.25, lg: 4, huge: 16, grg: 64 };

export function dailyNeedOf(size: string | undefined): number {
  return NEED_BY_SIZE[size ?? ""] ?? 1;
}

export function quantityOf(item: Item | undefined): number {
  return numberAt(item, "system.quantity") ?? 0;
}

/** A stack in an item of Overland's making, with a fixed id. Until the item exists, the stack is listed as empty. */
export function ownStack(actor: Actor, stack: Omit<Stack, "portions">, newItem: NewItem): ItemStack {
  const portions = quantityOf(actor.items.get(stack.id));
  return { ...stack, portions, newItem, fieldsFor: (left) => ({ "system.quantity": left }) };
}

export function foragedFood(actor: Actor, newItem: NewItem): ItemStack {
  const name = game.i18n.localize("OVERLAND.Systems.ForagedFood");
  return ownStack(actor, { id: FORAGED_FOOD_ID, name, supply: "food", amountPerPortion: 1, refillsTo: null }, newItem);
}

export function itemSupplies(counted: readonly Supply[], inventoryOf: (actor: Actor) => Inventory): SupplyAdapter {
  return {
    counted,
    read(actor) {
      const { stacks, ...needs } = inventoryOf(actor);
      return { ...needs, stacks: stacks.map(plainStack) };
    },
    write: (actor, portions) => writeStacks(actor, inventoryOf(actor).stacks, portions),
  };
}

function plainStack({ id, name, supply, portions, amountPerPortion, refillsTo }: Stack): Stack {
  return { id, name, supply, portions, amountPerPortion, refillsTo };
}

async function writeStacks(actor: Actor, stacks: ItemStack[], wanted: ReadonlyMap<string, number>): Promise<void> {
  const updates: Record<string, unknown>[] = [];
  const creations: object[] = [];
  const deletions: string[] = [];
  for (const stack of stacks) {
    const portions = wanted.get(stack.id);
    if (portions === undefined || portions === stack.portions) continue;
    const fields = { _id: stack.id, ...stack.fieldsFor(portions) };
    if (!actor.items.has(stack.id))
      creations.push(foundry.utils.expandObject({ name: stack.name, ...stack.newItem, ...fields }));
    else if (portions === 0 && stack.newItem) deletions.push(stack.id);
    else updates.push(fields);
  }
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
  if (creations.length) await actor.createEmbeddedDocuments("Item", creations.filter(isItemData), { keepId: true });
  if (deletions.length) await actor.deleteEmbeddedDocuments("Item", deletions);
}

/** The published types know none of a system's item types. */
function isItemData(data: object): data is Item.CreateData {
  return "name" in data && "type" in data;
}
