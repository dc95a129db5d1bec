import { expect, test } from "vitest";
import { animal, expedition, person, turns } from "./support/journeys";

const bay = animal("Bay", "horse-light");

test.each([
  ["in the saddle", [person("Ada", { carrierId: "Bay" }), bay], 0],
  ["on a raft", [person("Ada", { rides: "raft" })], 0],
  ["with one on foot", [person("Ada", { carrierId: "Bay" }), bay, person("Bo")], 1],
])("a full day %s is footsore only for those who walk", (_name, travellers, count) => {
  const day = expedition({ rules: "strides", travellers }).travel([turns(["walk", 10])]);
  expect(day.of("footsore")).toHaveLength(count);
});
