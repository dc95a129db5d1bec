export * from "./forecast";
export * from "./map";
export { type MapReading, readMap, type ReadOptions } from "./map/readers";
export type * from "./public-types";
export { quote } from "./quote";
export * from "./road";
