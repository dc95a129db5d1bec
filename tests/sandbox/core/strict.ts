import { generation } from "./environment";

const surfaced = new WeakSet<object>();

/** Makes an error a page error, once, even when the code that caused it catches it. */
export function surface(error: unknown): void {
  const thrown = error instanceof Error ? error : new Error(String(error));
  if (!surfaced.has(thrown)) reportError(thrown);
  surfaced.add(thrown);
}

/** Refuses something that Foundry does not document, or lets pass only with a warning. */
export function violation(message: string): never {
  const error = new Error(`Sandbox (v${generation}): ${message}`);
  surface(error);
  throw error;
}

/** Names that the language, Handlebars and test tools probe on any object. */
const PROBES = ["then", "toJSON", "toHTML", "nodeType", "length", "handleEvent"];

/**
 * Makes reading an unknown member a violation. The trap is the last link of the prototype chain, so identity, private
 * fields and `"name" in object` all work as usual. `absent` lists names that may be read although they are undefined.
 */
export function strict<T extends object>(name: string | ((self: T) => string), object: T, absent: string[] = []): T {
  const allowed = new Set([...PROBES, ...absent]);
  const parent = Object.getPrototypeOf(object);
  // A class's parent must stay a constructor, and an object's must stay in its chain for `instanceof`.
  const trap = new Proxy(typeof object === "function" ? parent : Object.create(parent), {
    get(target, key, self) {
      if (typeof key === "symbol" || key in target || allowed.has(key)) return Reflect.get(target, key, self);
      return violation(`${typeof name === "string" ? name : name(self)}.${key} is not part of this stand-in's API.`);
    },
  });
  return Object.setPrototypeOf(object, trap);
}

/** Makes a base class strict, with its instances, subclasses and static side. */
export function strictClass(base: { name: string; prototype: object }, absent: string[] = []): void {
  strict((self) => self.constructor.name, base.prototype, absent);
  strict((self) => self.name, base, absent);
}

/** Members to spread into an object, if they belong to the running generation. */
export function only<T extends object>(wanted: 13 | 14, members: T): Partial<T> {
  return generation === wanted ? members : {};
}

/** Refuses the keys of an options object that are not listed. */
export function knownKeys(what: string, object: object, keys: readonly string[]): void {
  for (const key of Object.keys(object)) if (!keys.includes(key)) violation(`${what} has no "${key}".`);
}
