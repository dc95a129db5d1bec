import { Document } from "../core/document";
import type { Data } from "../core/environment";

/** The fields of everything that can be listed in the sidebar. */
export const directoryFields = (): Data => ({ name: "", folder: null, sort: 0, ownership: { default: 0 } });

export class Item extends Document {
  static override documentName = "Item";
  static override embedded = { ActiveEffect: "effects" };
  static override defaults = (): Data => ({ ...directoryFields(), type: "", img: null, system: {} });

  get actor(): Document | null {
    return this.parent;
  }
  override getUserLevel(user?: Document): number {
    return this.parent?.getUserLevel(user) ?? super.getUserLevel(user);
  }
}
