import { type Data, generation } from "./environment";
import { knownKeys, violation } from "./strict";

/** The v14 update operators. In v13 the same is said with the key prefixes `-=` and `==`. */
export class ForcedDeletion {}
export class ForcedReplacement {
  constructor(readonly value: unknown) {}
  static create = (value: unknown) => new ForcedReplacement(value);
}

export function isPlainObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null && [Object, undefined].includes(value.constructor as never);
}

const mapValues = (object: Data, map: (value: unknown) => unknown): Data =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));

/** Copies arrays, dates and plain objects. Anything else is shared with the original. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  return isPlainObject(original) ? (mapValues(original, deepClone) as T) : original;
}

export const duplicate = <T>(original: T): T => JSON.parse(JSON.stringify(original));

export function getProperty(object: Data, path: string) {
  if (path in object) return object[path];
  const step = (value: Data | undefined, key: string) =>
    value && typeof value === "object" && key in value ? value[key] : undefined;
  return path.split(".").reduce(step, object);
}

export const hasProperty = (object: Data, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop()!;
  const target = keys.reduce((parent, key) => (parent[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Turns dotted keys into nesting at every depth, inside arrays too. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data, prefix = ""): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (isPlainObject(value) && !isEmpty(value)) Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlainObject(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlainObject(a) && isPlainObject(b))) return a === b;
  const entries = Object.entries(a);
  return entries.length === Object.keys(b).length && entries.every(([k, v]) => objectsEqual(v, (b as Data)[k]));
}

/** The parts of `other` that would change `original`. */
export function diffObject(original: Data, other: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) diff[key] = value;
    } else if (isPlainObject(value) && isPlainObject(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!objectsEqual(original[key], value)) diff[key] = value;
  }
  return diff;
}

/** Rewrites v14's operators as key prefixes, the one form that the stand-in stores and merges. */
export function encodeOperators(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (generation === 14 && /^[-=]=/.test(key)) violation(`The key "${key}" is deprecated: use _del or _replace.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, expandObject(value.value)];
    if (key.startsWith("-=") && value !== null) violation(`The value of the deletion key "${key}" must be null.`);
    return [key, isPlainObject(value) ? encodeOperators(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Stored changes, as the running generation shows them to hooks. */
export function decodeOperators(changes: Data): Data {
  if (generation === 13) return changes;
  const entries = Object.entries(changes).map(([key, value]) => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isPlainObject(value) ? decodeOperators(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Merges expanded, encoded changes in place. Objects merge; arrays and all else replace. */
export function merge(target: Data, changes: Data, rules: Data = {}, depth = 0): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, operators = true } = rules;
  for (const [key, value] of Object.entries(changes)) {
    if (operators && key.startsWith("-=")) delete target[key.slice(2)];
    else if (operators && key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (recursive && isPlainObject(value) && isPlainObject(target[key]))
      merge(target[key], value, rules, depth + 1);
    else if (key in target ? overwrite : depth === 0 ? insertKeys : insertValues) {
      target[key] = isPlainObject(value) ? merge({}, value, { operators }) : deepClone(value);
    }
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const operatorOption = generation === 13 ? "performDeletions" : "applyOperators";
  const shared = ["insertKeys", "insertValues", "overwrite", "recursive", "inplace", "enforceTypes"];
  knownKeys("mergeObject's options", options, [...shared, operatorOption]);
  const operators = Boolean(options[operatorOption]);
  const changes = operators ? encodeOperators(expandObject(other)) : expandObject(other);
  return merge(options.inplace === false ? deepClone(original) : original, changes, { ...options, operators });
}
