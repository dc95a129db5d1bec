export { createMap } from "./create";
export type { At, Hex, Layout, MapData, MapPath, Place } from "./data";
export { toMapData } from "./export";
export { cellsWithin, findRoute, type Obstacle, type Route, type Trip, whyUnreachable } from "./routes";
export type { TravelMap } from "./travel-map";
