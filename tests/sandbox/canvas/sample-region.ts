import { HexagonalGrid } from "./grid/hexagonal-grid";

/** The sample world's region. Both its picture and its travel data are made from this one description. */
export const REGION_NAME = "The Alder March";
export type At = [column: number, row: number];

export const REGION_GRID = new HexagonalGrid({ size: 100, distance: 6, units: "mi", columns: true });
export const REGION_PIXELS = { width: 2107, height: 1550 };

const LEGEND: Record<string, string> = {
  "~": "water",
  ".": "plains",
  f: "forest-sparse",
  F: "forest-medium",
  D: "forest-dense",
  h: "hills",
  M: "mountains",
  X: "impassable",
  s: "swamp",
  m: "moor",
  t: "tundra",
};

const LAND = [
  "~~~mmmmhhMMMMMMXXMMMMttt",
  "~~~~mmmmhhMMMMMXXMMMMMtt",
  "~~~mmmm.hhhMhhMMMMMMMMMM",
  "~~~.mf...hhhhhhMMhhhhMMM",
  "~~..ffF....hh.hhhhhffhhM",
  "~~..fFFf.........hfFFFfh",
  "~~~.fFFf....~~...fFDDFFf",
  "~~~..ff....~~~..ffFDDDFF",
  "~~...............fFDDDFF",
  "~~.........f......fFFFFf",
  "~~~~.......ff......ffFf.",
  "~~~~~~..s...f..hh.......",
  "~~~~~~~ssss...hhhh......",
  "~~~~~~~~ssss...hhh..ff..",
  "~~~~~~~~~ssss...h..fFFf.",
  "~~~~~~~~~~sss......fFFFf",
];

/** Each path's turning points, as "column,row". */
const PATHS = [
  ["river", "14,2 14,4 13,5 13,6"],
  ["river", "11,7 10,8 9,8 9,10 8,11 8,12 7,12 6,12"],
  ["river", "21,3 20,5 18,6 16,7 15,6 14,7 13,7"],
  ["highway", "2,9 4,9 6,9 8,9 9,9 10,9 12,9 14,10 16,10 18,11 20,11 21,11 23,11"],
  ["road", "9,9 8,9 8,6 9,4 11,4 12,3"],
  ["road", "14,10 14,8 15,7 15,5 16,5 17,4 18,3"],
  ["road", "14,10 13,11 14,13 14,14"],
  ["track", "2,9 3,7 3,5 3,3 4,3"],
  ["trail", "4,3 6,3 8,4 9,4"],
  ["trail", "21,11 21,9 20,8"],
  ["trail", "14,14 16,15 18,14 19,12 21,11"],
  ["poor-trail", "18,3 19,2 19,1 20,1 21,0"],
  ["poor-trail", "14,14 12,14 11,13"],
];

export interface Place {
  at: At;
  name: string;
  kind: "settlement" | "roadhouse" | "water" | "interest";
  /** How the picture shows it. A hidden place is not on the picture. */
  symbol?: "town" | "village" | "keep" | "inn" | "stones";
  hidden?: boolean;
}

export const PLACES: Place[] = [
  { at: [9, 9], name: "Aldercross", kind: "settlement", symbol: "town" },
  { at: [2, 9], name: "Saltgate", kind: "settlement", symbol: "town" },
  { at: [21, 11], name: "Eastwatch", kind: "settlement", symbol: "town" },
  { at: [12, 3], name: "Tinhollow", kind: "settlement", symbol: "village" },
  { at: [4, 3], name: "Gullhaven", kind: "settlement", symbol: "village" },
  { at: [14, 14], name: "Reedby", kind: "settlement", symbol: "village" },
  { at: [18, 3], name: "Kestrel Keep", kind: "settlement", symbol: "keep" },
  { at: [14, 10], name: "The Halfway House", kind: "roadhouse", symbol: "inn" },
  { at: [20, 8], name: "The Nine Sisters", kind: "interest", symbol: "stones" },
  { at: [16, 12], name: "Shepherd's Spring", kind: "water", hidden: true },
  { at: [11, 13], name: "The Drowned Abbey", kind: "interest", hidden: true },
];

export const PARTY_STARTS_AT: At = [9, 9];

export const centreOf = ([j, i]: At) => REGION_GRID.getCenterPoint({ i, j });

/** Past the edge, the land goes on as it ends. */
export function terrainAt([column, row]: At): string {
  const clamp = (index: number, length: number) => Math.max(0, Math.min(length - 1, index));
  return LEGEND[LAND[clamp(row, LAND.length)][clamp(column, LAND[0].length)]];
}

function hexesThrough(turningPoints: string): At[] {
  const cells = turningPoints.split(" ").map((pair) => pair.split(",").map(Number));
  return REGION_GRID.getDirectPath(cells.map(([j, i]) => ({ i, j }))).map(({ i, j }) => [j, i]);
}

/** The region as Overland's `MapData`. */
export const REGION_MAP = {
  layout: "odd-q" as const,
  hexMiles: REGION_GRID.distance,
  hexes: LAND.flatMap((line, row) =>
    [...line].map((_, column) => ({ at: [column, row] as At, terrain: terrainAt([column, row]) })),
  ),
  paths: PATHS.map(([kind, turningPoints]) => ({ kind, through: hexesThrough(turningPoints) })),
  places: PLACES.map(({ at, name, kind, hidden = false }) => ({ at, name, kind, hidden })),
};
