import type { Data } from "./environment";
import { strict } from "./strict";

/** Members that Foundry leaves undefined until `setup`, or until a system or a well-known module adds them. */
const LATE_GAME_MEMBERS = ["user", "users", "actors", "items", "scenes", "messages", "tables", "journal", "time"];

export const game: Data = strict("game", {}, [...LATE_GAME_MEMBERS, "dice3d", "dnd5e", "pf2e"]);
export const CONFIG: Data = strict("CONFIG", {}, ["DND5E", "PF2E"]);
export const CONST: Data = strict("CONST", {});
export const foundry: Data = strict("foundry", {});
export const ui: Data = strict("ui", {});

Object.assign(globalThis, { game, CONFIG, CONST, foundry, ui });

/** Adds members under a dotted global path, making strict namespaces on the way. The empty path is the global object. */
export function expose(path: string, members: object): void {
  let namespace: Data = globalThis;
  const keys = path ? path.split(".") : [];
  for (const [index, key] of keys.entries()) {
    if (!(key in namespace)) namespace[key] = strict(keys.slice(0, index + 1).join("."), {});
    namespace = namespace[key];
  }
  Object.defineProperties(namespace, Object.getOwnPropertyDescriptors(members));
}
