import type { PlaceKind } from "../../../engine/map/data";

/** A brush reaches this many cells from its centre. */
export const BRUSH_REACHES = [0, 1, 2, 4, 7] as const;
export const ERASABLES = ["all", "terrain", "conditions", "paths"] as const;

/** What the GM has chosen in the palette. */
export interface Kit {
  paint: { table: "terrains" | "conditions"; id: string };
  reach: number;
  erases: (typeof ERASABLES)[number];
  path: string;
  /** Whether new paths are yet to be discovered. */
  hidden: boolean;
  place: PlaceKind;
}

const chosen: Kit = {
  paint: { table: "terrains", id: "forest-medium" },
  reach: 0,
  erases: "all",
  path: "road",
  hidden: false,
  place: "settlement",
};

export const kit: Readonly<Kit> = chosen;

export function choose(choice: Partial<Kit>): void {
  Object.assign(chosen, choice);
}
