import { Refusal, type RefusalFacts } from "../../engine/refusal";

function fill(fullKey: string, facts: RefusalFacts): string {
  const strings = Object.entries(facts).map(([name, fact]): [string, string] => [name, String(fact)]);
  return game.i18n.format(fullKey, Object.fromEntries(strings));
}

/** A string under `OVERLAND` in the language file. The result is text, never HTML. */
export function t(key: string, facts: RefusalFacts = {}): string {
  return fill(`OVERLAND.${key}`, facts);
}

export function hasText(key: string): boolean {
  return game.i18n.has(`OVERLAND.${key}`);
}

/** Picks among a key's plural forms, and fills in `{count}`. */
export function plural(key: string, count: number, facts: RefusalFacts = {}): string {
  const form = `${key}.${pluralRules().select(count)}`;
  return t(hasText(form) ? form : `${key}.other`, { count: formatNumber(count), ...facts });
}

/** `Intl` objects are slow to make, and the language cannot change without a reload. */
function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

const pluralRules = once(() => new Intl.PluralRules(game.i18n.lang, { maximumFractionDigits: 2 }));
const numberFormat = once(() => new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 2 }));
const factorFormat = once(() => new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 3 }));
const listFormat = once(() => new Intl.ListFormat(game.i18n.lang));

export function formatNumber(value: number): string {
  return numberFormat().format(value);
}

export function formatFactor(value: number): string {
  return factorFormat().format(value);
}

export function formatList(items: Iterable<string>): string {
  return listFormat().format(items);
}

export function refusalText(code: string, facts: RefusalFacts): string {
  return fill(`OVERLAND_REFUSAL.${code}`, facts);
}

/** What went wrong, in the user's language where it is a refusal of ours. */
export function errorText(error: unknown): string {
  if (error instanceof Refusal) return refusalText(error.code, error.facts);
  return error instanceof Error ? error.message : String(error);
}
