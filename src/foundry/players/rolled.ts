import * as v from "valibot";
import type { Answer } from "../../engine/journey/rolls";
import { updateFields, valueAt } from "../../systems/fields";
import { MODULE_ID } from "../module";

// A roll travels to the GM as a flag on its actor. Only the actor's owners can write that, so it needs no user id,
// and it is still there after a reload or when a GM next joins.

const FLAG = `flags.${MODULE_ID}.rolled`;
const MAX_TOTAL = 1000;

const RolledSchema = v.object({
  version: v.literal(1),
  requestId: v.string(),
  total: v.pipe(v.number(), v.minValue(-MAX_TOTAL), v.maxValue(MAX_TOTAL)),
  passed: v.boolean(),
});

/** What the actor has rolled for a request. A request asks each actor for one roll. */
export function rolledBy(actor: Actor, requestId: string): Answer | undefined {
  const stored = valueAt(actor, FLAG);
  if (!v.is(RolledSchema, stored) || stored.requestId !== requestId) return undefined;
  return { total: stored.total, passed: stored.passed };
}

export function storeRolled(actor: Actor, requestId: string, { total, passed }: Answer): Promise<void> {
  return updateFields(actor, { [FLAG]: { version: 1, requestId, total, passed } });
}
