import * as v from "valibot";

/** The rolls that a paused journey has asked of the players. */
export const RequestSchema = v.object({
  /** That of its chat card. */
  id: v.string(),
  title: v.string(),
  when: v.string(),
  /** Each as its JSON, by which the journey also keeps its answer. */
  rolls: v.array(v.string()),
});

export type Request = v.InferOutput<typeof RequestSchema>;
