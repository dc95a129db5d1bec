import * as v from "valibot";
import { PointSchema } from "../../engine/journey/state";

export const TokenIdsSchema = v.object({ sceneId: v.string(), tokenId: v.string() });

/** What the GM has said about the party's travel on maps. */
export const RoutingSchema = v.object({
  /** Absent: whichever token is found. null: the party keeps off the map. */
  token: v.optional(v.nullable(TokenIdsSchema)),
  keepToRoads: v.optional(v.boolean()),
  avoid: v.optional(v.array(v.string())),
  /** The scene's weather, where the GM has said that it slows nobody. */
  waivedWeather: v.optional(v.string()),
});

/** The party's token as it was last seen. Only a token that has left this spot repositions the party. */
export const SightingSchema = v.object({
  ...TokenIdsSchema.entries,
  /** Its centre, from the corner of the scene's picture. */
  spot: PointSchema,
  /** Stands for the way in which the scene's cells were numbered. */
  numbering: v.string(),
});

export type TokenIds = v.InferOutput<typeof TokenIdsSchema>;
export type Routing = v.InferOutput<typeof RoutingSchema>;
export type Sighting = v.InferOutput<typeof SightingSchema>;
