import * as v from "valibot";
import { AtSchema, PlaceSchema } from "../../engine/map/data";
import { SupplyChangeSchema } from "../../systems/supply-changes";
import { type ChangeKind, joinShifts, reversed } from "../changes/kind";

export const SuppliesChangeSchema = v.object({ kind: v.literal("supplies"), ...SupplyChangeSchema.entries });

const TrailSchema = v.object({ kind: v.string(), steps: v.array(v.tuple([AtSchema, AtSchema])) });

export const RevealChangeSchema = v.object({
  kind: v.literal("reveal"),
  sceneId: v.string(),
  find: v.union([v.object({ place: PlaceSchema }), v.object({ trail: TrailSchema })]),
});

/** A result used up, on a table that does not replace them. */
export const DrawChangeSchema = v.object({ kind: v.literal("draw"), tableUuid: v.string(), resultId: v.string() });

export type SuppliesChange = v.InferOutput<typeof SuppliesChangeSchema>;
export type RevealChange = v.InferOutput<typeof RevealChangeSchema>;
export type DrawChange = v.InferOutput<typeof DrawChangeSchema>;

export function joinByStack(changes: SuppliesChange[]): SuppliesChange[] {
  return joinShifts(changes, ({ actorUuid, stackId }) => `${actorUuid} ${stackId}`);
}

export const supplies: ChangeKind<SuppliesChange> = {
  apply: async (changes) => (await import("./stores")).writeSupplies(changes),
  revert: (changes) => supplies.apply(reversed(changes)),
  compact: joinByStack,
};

export const reveal: ChangeKind<RevealChange> = {
  apply: async (changes) => (await import("./reveals")).setHidden(changes, false),
  revert: async (changes) => (await import("./reveals")).setHidden(changes, true),
};

export const draw: ChangeKind<DrawChange> = {
  apply: async (changes) => (await import("./tables")).markDrawn(changes, true),
  revert: async (changes) => (await import("./tables")).markDrawn(changes, false),
};
