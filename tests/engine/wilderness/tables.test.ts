import { expect, test } from "vitest";
import { assignmentFor } from "../../../src/engine/wilderness/tables";

const row = (tableUuid, named) => ({
  tableUuid,
  kind: "wandering",
  sceneId: "",
  terrain: "",
  path: "",
  light: "",
  ...named,
});

const ASSIGNMENTS = [
  row("anywhere"),
  row("hills", { terrain: "hills" }),
  row("night", { light: "night" }),
  row("north road", { sceneId: "north", path: "road" }),
  row("swamp finds", { kind: "discovery", terrain: "swamp" }),
];

test.each([
  ["wandering", "plains", "trackless", false, "north", "anywhere"],
  ["wandering", "plains", "road", true, "south", "night"],
  ["wandering", "hills", "trackless", true, "north", "hills"],
  ["wandering", "hills", "road", true, "north", "north road"],
  ["discovery", "swamp", "trail", false, "north", "swamp finds"],
  ["discovery", "hills", "trail", false, "north", undefined],
])("%s in %s by %s, dark %s, on %s draws from %s", (kind, terrain, path, dark, sceneId, table) => {
  expect(assignmentFor(ASSIGNMENTS, { kind, ground: { terrain, path }, dark }, sceneId)?.tableUuid).toBe(table);
});
