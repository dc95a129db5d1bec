import { expect, test } from "vitest";
import { animal, expedition, MARCH, person, turns } from "./support/journeys";

const bay = animal("Bay", "horse-light");

test.each([
  ["in the saddle", [person("Ada", { carrierId: "Bay" }), bay], 0],
  ["on a raft", [person("Ada", { rides: "raft" })], 0],
  ["with one on foot", [person("Ada", { carrierId: "Bay" }), bay, person("Bo")], 1],
])("a full day %s is footsore only for those who walk", (_name, travellers, count) => {
  const day = expedition({ rules: "strides", travellers }).travel([turns(["walk", 10])]);
  expect(day.of("footsore")).toHaveLength(count);
});

test.each([
  ["a team of its own", {}, [], 24],
  ["its only horse dead", { teamHasDied: true }, [], 18],
  ["a new horse in the dead one's place", { teamHasDied: true }, [{ ...bay, duty: "hitched" }], 24],
])("a dwarf with a cart and %s", (_name, setting, team, miles) => {
  const travellers = [person("Ada", { speedFeet: 25, rides: "cart" }), ...team];
  expect(expedition({ ...setting, travellers }).travel([MARCH]).miles).toBe(miles);
});

test.each([
  [{ terrain: "water", path: "trackless" }, 6],
  [{ terrain: "swamp", path: "river" }, 6],
  [{ terrain: "plains", path: "road" }, 0],
])("a raft on %o covers %s miles", (ground, miles) => {
  const result = expedition({ travellers: [person("Ada", { rides: "raft" })], legs: [{ miles: null, ground }] }).travel(
    [MARCH],
  );
  expect([result.miles, result.refusal?.code]).toEqual([miles, miles > 0 ? undefined : "boat-on-land"]);
});
