import { strictClass } from "./strict";

/** A Map that iterates over its values and has an array's search methods. */
export class Collection<T> extends Map<string, T> {
  // @ts-expect-error Foundry's Collection departs from Map here.
  [Symbol.iterator]() {
    return this.values();
  }
  get contents(): T[] {
    return [...this.values()];
  }
  override get(key: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the collection.`);
    return super.get(key);
  }
  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }
  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }
  map<U>(transform: (entry: T) => U): U[] {
    return this.contents.map(transform);
  }
  reduce<U>(add: (total: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(add, initial);
  }
  toJSON(): T[] {
    return this.contents;
  }
}
strictClass(Collection, ["party"]);
