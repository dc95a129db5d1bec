import type { SystemAdapter } from "./adapter";
import { dnd5e } from "./dnd5e";
import { generic } from "./generic";
import { pf2e } from "./pf2e";

const adapters = new Map<string, SystemAdapter>(Object.entries({ dnd5e, pf2e }));

export function currentSystem(): SystemAdapter {
  return adapters.get(game.system.id) ?? generic;
}

/** Adds or replaces a game system's adapter. Call it before the `setup` hook. */
export function registerSystem(systemId: string, adapter: SystemAdapter): void {
  adapters.set(systemId, adapter);
}
