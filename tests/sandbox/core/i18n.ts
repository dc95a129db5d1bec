import type { Data } from "./environment";
import { expandObject, getProperty, merge } from "./objects";
import { strict, violation } from "./strict";

const translations: Data = {};

export function addTranslations(strings: Data): void {
  merge(translations, expandObject(strings));
}

export const i18n = strict("game.i18n", {
  lang: "en",
  translations,
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
  localize: (key: string): string =>
    i18n.has(key) ? getProperty(translations, key) : violation(`The translation "${key}" is missing.`),
  format: (key: string, data: Data = {}): string =>
    i18n
      .localize(key)
      .replace(/{([^}]+)}/g, (_, name) => data[name] ?? violation(`The translation "${key}" needs {${name}}.`)),
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}) =>
    new Intl.ListFormat(i18n.lang, { style, type }),
});

/** For titles and labels, which Foundry takes as either a key or plain text. What looks like a key must be one. */
export const label = (text = ""): string =>
  i18n.has(text) || /^[A-Z][A-Z\d_]{2,}(\.[\w-]+)+$/.test(text) ? i18n.localize(text) : text;
