import * as v from "valibot";

// A system's data is untyped, and moves between its versions: each value is checked as it is read.

const FiniteNumber = v.pipe(v.number(), v.finite());

export function valueAt(data: unknown, path: string): unknown {
  return typeof data === "object" && data !== null ? foundry.utils.getProperty(data, path) : undefined;
}

export function numberAt(data: unknown, path: string): number | undefined {
  const value = valueAt(data, path);
  return v.is(FiniteNumber, value) ? value : undefined;
}

export function textAt(data: unknown, path: string): string | undefined {
  const value = valueAt(data, path);
  return typeof value === "string" ? value : undefined;
}

/** The entries of an array or a set. */
export function listAt(data: unknown, path: string): unknown[] {
  const value = valueAt(data, path);
  return value instanceof Set || Array.isArray(value) ? Array.from<unknown>(value) : [];
}

export function isActor(value: unknown): value is Actor {
  return value instanceof Actor;
}

export function isRoll(value: unknown): value is Roll {
  return value instanceof Roll;
}

export function actorAt(data: unknown, path: string): Actor | null {
  const value = valueAt(data, path);
  return isActor(value) ? value : null;
}

/** Whether a system has added a method to one of Foundry's objects. */
export function hasMethod<Methods>(object: unknown, name: keyof Methods & string): object is Methods {
  return typeof valueAt(object, name) === "function";
}

/** Updates fields that the published types do not know, by their dotted paths. */
export async function updateFields(actor: Actor, fields: Record<string, unknown>): Promise<void> {
  await actor.update(fields);
}
