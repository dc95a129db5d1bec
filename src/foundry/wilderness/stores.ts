import { EPSILON } from "../../engine/rules/units";
import type { Stores, Supplies } from "../../engine/wilderness/setting";
import { currentSystem } from "../../systems";
import type { Stack, Supply } from "../../systems/adapter";
import { amountOf, applySupplyChanges, planSupplyChange, type SupplyChange } from "../../systems/supply-changes";
import { t } from "../text/i18n";
import { joinByStack, type SuppliesChange } from "./changes";

const SUPPLIES = ["food", "water", "feed"] as const;

interface Pack {
  actorUuid: string;
  stacks: Stack[];
}

/** All that these actors carry and need. undefined: the game system has no inventory that we know. */
export function readSupplies(holders: readonly Actor[]): Supplies | undefined {
  const system = currentSystem();
  const adapter = system.supplies;
  if (!adapter) return undefined;
  const provisions = holders.map((actor) => ({ id: actor.uuid, ...adapter.read(actor) }));
  const stacks = provisions.flatMap((each) => each.stacks);
  const whenFull = stacks.map((stack) => ({ ...stack, portions: Math.max(stack.portions, stack.refillsTo ?? 0) }));
  return {
    // Only the 2014 rules hinder checks from the first level.
    edition: system.exhaustionTrack().levels[1]?.checkDisadvantage ? "2014" : "2024",
    stores: { food: amountOf(stacks, "food"), water: amountOf(stacks, "water"), feed: amountOf(stacks, "feed") },
    vesselGallons: amountOf(whenFull, "water"),
    countsWater: adapter.counted.includes("water"),
    appetites: Object.fromEntries(
      provisions.map(({ id, dailyNeed, constitutionModifier }) => [id, { dailyNeed, constitutionModifier }]),
    ),
  };
}

function move(pack: Pack, supply: Supply, amount: number, changes: SupplyChange[]): number {
  const plan = planSupplyChange(pack.actorUuid, pack.stacks, supply, amount);
  pack.stacks = plan.stacks;
  changes.push(...plan.changes);
  return plan.amount;
}

/** A day's worth at a time from whoever has most, so that the load stays shared. */
function spend(packs: readonly Pack[], supply: Supply, amount: number, changes: SupplyChange[]): void {
  for (let left = amount; left > EPSILON;) {
    const fullest = packs.reduce((a, b) => (amountOf(b.stacks, supply) > amountOf(a.stacks, supply) ? b : a));
    const spent = -move(fullest, supply, -Math.min(left, 1), changes);
    if (spent === 0) return;
    left -= spent;
  }
}

function stow(packs: readonly Pack[], supply: Supply, amount: number, changes: SupplyChange[]): void {
  let left = amount;
  for (const pack of packs) if (left > EPSILON) left -= move(pack, supply, left, changes);
}

/** The changes to these actors' items that come to this change in the party's stores. Gains go to the first with room. */
export function suppliesChanges(holders: readonly Actor[], change: Stores): SuppliesChange[] {
  const adapter = currentSystem().supplies;
  if (!adapter || holders.length === 0) return [];
  const packs = holders.map((actor) => ({ actorUuid: actor.uuid, stacks: adapter.read(actor).stacks }));
  const changes: SupplyChange[] = [];
  for (const supply of SUPPLIES) (change[supply] < 0 ? spend : stow)(packs, supply, Math.abs(change[supply]), changes);
  return joinByStack(changes.map((each) => ({ ...each, kind: "supplies" })));
}

export async function writeSupplies(changes: readonly SupplyChange[]): Promise<string[]> {
  const adapter = currentSystem().supplies;
  const leftOut = adapter ? await applySupplyChanges(adapter, changes) : changes;
  return leftOut.map(({ name }) => t("Wilderness.SupplyKept", { item: name }));
}
