import type { Data } from "../../core/environment";
import { merge } from "../../core/objects";
import { Item } from "../../documents/item";
import { simplifyBonus } from "./conditions";
import { blankMovement, cleanMovement, cleanSenses } from "./source";

const physical = (): Data => ({ identifier: "", quantity: 1, weight: { value: 0, units: "lb" }, container: null });
const usable = (): Data => ({ ...physical(), type: { value: "" }, uses: { max: "", spent: 0, autoDestroy: false } });

export const ITEM_TYPES: Record<string, () => Data> = {
  ...{ consumable: usable, equipment: usable, weapon: usable, tool: usable, loot: physical, container: physical },
  ...Object.fromEntries(["feat", "spell", "background", "subclass"].map((type) => [type, () => ({ identifier: "" })])),
  class: () => ({ identifier: "", levels: 1 }),
  race: () => ({ identifier: "", movement: blankMovement(), senses: { ranges: {} } }),
};

export class Item5e extends Item {
  static override _completeSource(data: Data): Data {
    const source = super._completeSource(data);
    if (!(source.type in ITEM_TYPES)) throw new Error(`"${source.type}" is not a valid type for an Item.`);
    return { ...source, system: merge(ITEM_TYPES[source.type](), source.system) };
  }
  static override cleanData(data: Data): Data {
    cleanMovement(data.system?.movement);
    cleanSenses(data.system?.senses);
    // The remaining uses are derived, so a write to them is dropped.
    delete data.system?.uses?.value;
    return data;
  }

  get identifier(): string {
    return this.system.identifier || this.name.toLowerCase().match(/\w+/g)?.join("-");
  }
  get container() {
    return this.parent?.items.get(this.system.container);
  }

  override prepareData(): void {
    const { uses } = this.system;
    if (!uses) return;
    uses.max &&= simplifyBonus(uses.max);
    uses.value = uses.max ? Math.max(0, Math.min(uses.max, uses.max - uses.spent)) : 0;
  }
}
