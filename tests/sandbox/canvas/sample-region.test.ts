import { expect, test } from "vitest";
import { createMap, findRoute } from "../../../src/engine/map";
import { PARTY_STARTS_AT, PLACES, REGION_MAP } from "./sample-region";

test("the sample region is a valid map, and the party can walk to every place on it", () => {
  const map = createMap(REGION_MAP);
  expect(PLACES.filter(({ at }) => !findRoute(map, { from: PARTY_STARTS_AT, to: at }))).toEqual([]);
  expect(findRoute(map, { from: PARTY_STARTS_AT, to: [2, 9] }).effort).toBe(7 * 6);
});
