import { TABLE_HEX_MILES } from "../engine/rules/sets/common";
import { type MapUnits, milesPerCell, unitsOf } from "./map/scale";
import { setting } from "./settings";

/** How distances are shown. */
export interface Scale {
  units: MapUnits;
  cell: "hexes" | "squares";
  cellMiles: number;
}

/** The scene in view, or with the canvas off, the active one. */
export function currentScene(): Scene | null {
  return game.scenes.viewed ?? game.scenes.active ?? null;
}

export function currentScale(scene = currentScene()): Scale {
  const chosen = setting("units");
  const units = chosen === "scene" ? ((scene && unitsOf(scene)) ?? "mi") : chosen;
  const cellMiles = scene && !scene.grid.isGridless ? milesPerCell(scene) : undefined;
  if (!cellMiles) return { units, cell: "hexes", cellMiles: TABLE_HEX_MILES };
  return { units, cell: scene?.grid.isSquare ? "squares" : "hexes", cellMiles };
}
