import { leadingNumber } from "../../systems/generic/sheet";

export interface Suggestion {
  path: string;
  value: string;
}

const MAX_DEPTH = 5;
const MAX_SUGGESTIONS = 300;
const MAX_VALUE_CHARACTERS = 12;

/** The fields of an actor's data that hold a figure, those whose path matches `likely` first. */
export function suggestFields(data: unknown, prefix: string, likely: RegExp): Suggestion[] {
  const found = [...figuresIn(data, [], new Set())].map(({ path, value }) => ({ path: prefix + path, value }));
  const rank = ({ path }: Suggestion): number => (likely.test(path) ? 0 : 1);
  return found.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_SUGGESTIONS);
}

function* figuresIn(data: unknown, keys: string[], seen: Set<object>): Generator<Suggestion> {
  if (typeof data === "number" || typeof data === "string") {
    const value = String(data);
    const isFigure =
      Number.isFinite(data) || (value.length <= MAX_VALUE_CHARACTERS && leadingNumber(value) !== undefined);
    if (isFigure) yield { path: keys.join("."), value };
    return;
  }
  if (typeof data !== "object" || data === null || keys.length === MAX_DEPTH) return;
  // Prepared data can point back at itself, and at whole documents.
  if (seen.has(data) || "documentName" in data) return;
  seen.add(data);
  // Getters are passed over: systems use them for deprecated fields, which warn when read.
  for (const [key, { enumerable, ...descriptor }] of Object.entries(Object.getOwnPropertyDescriptors(data))) {
    if (enumerable) yield* figuresIn(descriptor.value, [...keys, key], seen);
  }
}
