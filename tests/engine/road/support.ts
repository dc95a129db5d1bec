import { cellsIn } from "../../../src/engine/map/geometry";

/** Squares of open plain, 6 miles across. */
export function plains(paths = [], places = [], more = {}) {
  const hexes = [...cellsIn({ left: 0, top: 0, right: 11, bottom: 5 })].map((at) => ({ at, terrain: "plains" }));
  return { layout: "square", hexMiles: 6, hexes, paths, places, ...more };
}

export const town = (name, at, more = {}) => ({ name, at, kind: "settlement", ...more });
