import { Collection } from "./collection";
import { expose } from "./globals";
import * as objects from "./objects";
import { cleanHTML } from "./sanitize";
import { only } from "./strict";
import { fromUuid, fromUuidSync } from "./uuid";

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const randomID = (length = 16): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_CHARACTERS[n % ID_CHARACTERS.length]).join("");

/** A readable 16-character id for sample data. */
export const staticID = (name: string): string => name.padEnd(16, "0").slice(0, 16);

export const escapeHTML = (text: unknown): string =>
  String(text).replace(/[&<>"']/g, (character) => ENTITIES[character as keyof typeof ENTITIES]);

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delayMs: number) {
  let timer: number | undefined;
  return (...args: A): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback(...args), delayMs);
  };
}

const isNewerVersion = (a: string | number, b: string | number): boolean =>
  String(a).localeCompare(String(b), "en", { numeric: true }) > 0;

function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function installUtils(): void {
  const { deepClone, diffObject, duplicate, expandObject, flattenObject, mergeObject } = objects;
  const { getProperty, hasProperty, setProperty, isEmpty, objectsEqual, ForcedDeletion, ForcedReplacement } = objects;
  expose("foundry.utils", { deepClone, diffObject, duplicate, expandObject, flattenObject, mergeObject });
  expose("foundry.utils", { getProperty, hasProperty, setProperty, isEmpty, ...only(13, { objectsEqual }) });
  expose("foundry.utils", { Collection, debounce, escapeHTML, isNewerVersion, randomID, saveDataToFile });
  expose("foundry.utils", { fromUuid, fromUuidSync, getRoute: (path: string) => `/${path.replace(/^\//, "")}` });
  expose("foundry.utils", { cleanHTML, readTextFromFile: (file: File) => file.text() });
  expose("foundry.data", only(14, { operators: { ForcedDeletion, ForcedReplacement } }));
  expose("", {
    fromUuid,
    fromUuidSync,
    ...only(14, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create }),
  });
}
