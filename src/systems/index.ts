import type { SystemAdapter } from "./adapter";
import { dnd5e } from "./dnd5e";

const adapters = new Map<string, SystemAdapter>([["dnd5e", dnd5e]]);

export function currentSystem(): SystemAdapter {
  return adapters.get(game.system.id) ?? dnd5e;
}

/** Adds or replaces a game system's adapter. Call it before `ready`, when Overland starts to watch rests. */
export function registerSystem(systemId: string, adapter: SystemAdapter): void {
  adapters.set(systemId, adapter);
}
