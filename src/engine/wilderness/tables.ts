import * as v from "valibot";
import type { EncounterEvent } from "./events";

export const ENCOUNTER_KINDS = ["wandering", "discovery"] as const;
export const LIGHTS = ["day", "night"] as const;

/** Where and when a table is drawn from. "" stands for any. */
export const AssignmentSchema = v.object({
  tableUuid: v.string(),
  kind: v.picklist(ENCOUNTER_KINDS),
  sceneId: v.string(),
  terrain: v.string(),
  path: v.string(),
  light: v.picklist(["", ...LIGHTS]),
});

export type Assignment = v.InferOutput<typeof AssignmentSchema>;

/** Of the assignments that fit, the one that names most; of equals, the first. */
export function assignmentFor(
  assignments: readonly Assignment[],
  { kind, ground, dark }: EncounterEvent,
  sceneId: string | undefined,
): Assignment | undefined {
  const here = { sceneId, terrain: ground?.terrain, path: ground?.path, light: dark ? "night" : "day" };
  const named = (assignment: Assignment): (keyof typeof here)[] =>
    (["sceneId", "terrain", "path", "light"] as const).filter((field) => assignment[field] !== "");
  return assignments
    .filter((each) => each.kind === kind && named(each).every((field) => each[field] === here[field]))
    .toSorted((a, b) => named(b).length - named(a).length)[0];
}
