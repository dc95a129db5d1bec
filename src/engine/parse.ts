import * as v from "valibot";
import { Refusal } from "./refusal";

const MAX_QUOTED_CHARACTERS = 60;

/** Validates outside input. A refusal names the field, by its path from `root`, and the value found there. */
export function parseOrRefuse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  root: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new Refusal("field", {
    field: path === null ? root : `${root}.${path}`,
    value: issue.received.slice(0, MAX_QUOTED_CHARACTERS),
    expected: (issue.expected ?? issue.type).slice(0, 4 * MAX_QUOTED_CHARACTERS),
  });
}
