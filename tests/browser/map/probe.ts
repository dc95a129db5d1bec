/** The scene's side of the map, for tests to call. It is a second copy, which learns of changes only as any client does. */
export { createMap, findRoute } from "../../../src/engine/map";
export { groundAt, legsThrough, weatherConditions } from "../../../src/foundry/map/ground";
export { lastEdit } from "../../../src/foundry/map/history";
export { setGround } from "../../../src/foundry/map/regions";
export { sceneMapOf } from "../../../src/foundry/map/scene-map";
export { exportMap, replaceMap } from "../../../src/foundry/map/transfer";
