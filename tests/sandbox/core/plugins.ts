import { systemId } from "./environment";
import type { Plugin, SystemPlugin } from "./plugin";

const canvasLoaders = import.meta.glob<Plugin>("../canvas/index.ts", { import: "default" });
const systemLoaders = import.meta.glob<SystemPlugin>("../systems/*/index.ts", { import: "default" });

let plugins: Plugin[] = [];

/** The game system, and then the canvas. */
export async function loadPlugins(): Promise<Plugin[]> {
  const loadSystem = systemLoaders[`../systems/${systemId}/index.ts`];
  if (!loadSystem) throw new Error(`There is no stand-in for the system "${systemId}".`);
  plugins = await Promise.all([loadSystem, ...Object.values(canvasLoaders)].map((load) => load()));
  return plugins;
}

export const system = () => plugins[0] as SystemPlugin;
