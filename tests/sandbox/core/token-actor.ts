import { Collection } from "./collection";
import type { Document } from "./document";
import type { Data } from "./environment";
import { CONFIG } from "./globals";
import { deepClone, merge } from "./objects";
import { worldCollections } from "./registry";

const synthetic = new WeakMap<Document, { actor: Document; builtFrom: string }>();

/** The base actor's data under the token's delta. The delta's items and effects stand in for the base's. */
function sourceOf(base: Document, token: Document): Data {
  const delta = Object.entries(token._source.delta ?? {}).filter(([key, value]) => key !== "_id" && value !== null);
  return merge(base.toObject(), Object.fromEntries(delta));
}

/** A token's actor: the world's when linked, otherwise one of its own that shares the base actor's id. */
export function actorOfToken(token: Document): Document | null {
  const base = worldCollections.get("Actor")?.get(token._source.actorId);
  if (!base || token._source.actorLink) return base ?? null;
  const builtFrom = `${base.id}.${base._revision}.${token._revision}`;
  const known = synthetic.get(token);
  if (known?.builtFrom === builtFrom) return known.actor;
  const source = sourceOf(base, token);
  const actor = known?.actor ?? new CONFIG.Actor.documentClass(source, { parent: token });
  synthetic.set(token, { actor, builtFrom });
  if (known) actor._replaceSource(source);
  return actor;
}

export function tokenActors(token: Document): Collection<Document> {
  const actor = actorOfToken(token);
  return new Collection(actor?.parent ? [[actor.id, actor]] : []);
}

/** Keeps a write to a token's own actor, or to one of that actor's items or effects, in the token's delta. */
export function recordDelta(written: Document, changes?: Data): void {
  let field = "";
  for (let actor: Document | null = written; actor?.parent; actor = actor.parent) {
    if (actor.documentName === "Actor") {
      const delta = (actor.parent._source.delta ??= {});
      merge(delta, field ? { [field]: deepClone(actor._source[field]) } : (changes ?? {}), { operators: false });
      return;
    }
    field = (actor.parent.constructor as typeof Document).embedded[actor.documentName];
  }
}
