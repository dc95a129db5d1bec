import * as v from "valibot";
import {
  ConditionSchema,
  MountSchema,
  PaceSchema,
  PathSchema,
  RuleSetSchema,
  TerrainSchema,
  WalkingRowSchema,
} from "../../engine/rules/schema";

/** One control of the editor. They are read off the schema, so the forms cannot fall out of step with it. */
export interface Field {
  /** The path within its entry, with dots. */
  key: string;
  kind: "number" | "flag" | "choice" | "text";
  /** What a blank means, where it means a value. */
  usual: string;
  mayBeBlank: boolean;
  min: number;
  max: number;
  whole: boolean;
  options: readonly string[];
}

/** As much of a valibot schema as a form needs. */
const PartSchema = v.object({
  type: v.string(),
  wrapped: v.optional(v.unknown()),
  default: v.optional(v.unknown()),
  entries: v.optional(v.record(v.string(), v.unknown())),
  options: v.optional(v.array(v.string()), []),
  pipe: v.optional(v.array(v.object({ type: v.string(), requirement: v.optional(v.unknown()) })), []),
});

const KINDS: Record<string, Field["kind"]> = { number: "number", boolean: "flag", picklist: "choice", string: "text" };

function fieldsOf(schema: unknown, key = "", given = { usual: "", mayBeBlank: false }): Field[] {
  const { type, wrapped, entries, options, pipe, default: usual } = v.parse(PartSchema, schema);
  if (wrapped) {
    const isPlain = typeof usual === "number" || typeof usual === "string";
    return fieldsOf(wrapped, key, { usual: isPlain ? String(usual) : "", mayBeBlank: true });
  }
  if (entries)
    return Object.entries(entries).flatMap(([name, part]) => fieldsOf(part, key ? `${key}.${name}` : name, given));
  const kind = KINDS[type];
  const action = (name: string): { requirement?: unknown } | undefined => pipe.find((each) => each.type === name);
  const [min, max] = [Number(action("min_value")?.requirement), Number(action("max_value")?.requirement)];
  return kind && key !== "id"
    ? [{ key, kind, ...given, min, max, whole: action("integer") !== undefined, options }]
    : [];
}

export const GENERAL_FIELDS = fieldsOf(RuleSetSchema);

export const TABLES = ["walking", "paces", "terrains", "paths", "conditions", "mounts"] as const;
export type Table = (typeof TABLES)[number];

export const TABLE_FIELDS: Record<Table, Field[]> = {
  walking: fieldsOf(WalkingRowSchema),
  paces: fieldsOf(PaceSchema),
  terrains: fieldsOf(TerrainSchema),
  paths: fieldsOf(PathSchema),
  conditions: fieldsOf(ConditionSchema),
  mounts: fieldsOf(MountSchema),
};

/** The fields that hold the id of an entry, and the table that it is in. */
export const REFERENCES: Readonly<Record<string, "paces" | "terrains">> = {
  defaultPace: "paces",
  "slowed.pace": "paces",
  "burst.of": "paces",
  maxPace: "paces",
  standIn: "terrains",
};

/** Where an entry's fields are in a rule set. A walking row's id is its index. */
export function prefixOf(table: Table, id: string): string {
  return table === "walking" ? `walking.rows.${id}.` : `${table}.${id}.`;
}
