import * as v from "valibot";
import { PointSchema } from "../../engine/journey/state";
import { TokenIdsSchema } from "../party-token/schema";
import type { ChangeKind } from "./kind";

/** Points are centres, counted from the corner of the scene's picture. */
export const TokenChangeSchema = v.object({
  kind: v.literal("token"),
  ...TokenIdsSchema.entries,
  from: PointSchema,
  /** The corners of its path. `jump`: it is put there, and does not walk. */
  through: v.array(v.object({ ...PointSchema.entries, jump: v.optional(v.boolean()) })),
});

/** Cells that World Explorer is to reveal, with whether each was partly revealed before. */
export const FogChangeSchema = v.object({
  kind: v.literal("fog"),
  sceneId: v.string(),
  cells: v.array(v.object({ ...PointSchema.entries, partial: v.optional(v.boolean()) })),
});

export type TokenChange = v.InferOutput<typeof TokenChangeSchema>;
export type FogChange = v.InferOutput<typeof FogChangeSchema>;

export const token: ChangeKind<TokenChange> = {
  apply: async (changes) => (await import("../party-token/walk")).walkForward(changes),
  revert: async (changes) => (await import("../party-token/walk")).walkBack(changes),
};

export const fog: ChangeKind<FogChange> = {
  apply: async (changes) => (await import("../party-token/world-explorer")).setRevealed(changes, true),
  revert: async (changes) => (await import("../party-token/world-explorer")).setRevealed(changes, false),
};
