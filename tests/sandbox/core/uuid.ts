import type { Collection } from "./collection";
import type { Document } from "./document";
import { worldCollections } from "./registry";
import { tokenActors } from "./token-actor";

/** The collection that holds documents of this name under this parent, if there is one. */
export function collectionOf(documentName: string, parent: Document | null): Collection<Document> | undefined {
  if (!parent) return worldCollections.get(documentName);
  if (parent.documentName === "Token" && documentName === "Actor") return tokenActors(parent);
  return parent.collections[(parent.constructor as typeof Document).embedded[documentName]];
}

export function fromUuidSync(uuid: string | null | undefined): Document | null {
  const parts = uuid?.split(".") ?? [];
  let found: Document | null = null;
  while (parts.length) {
    const [documentName, id] = parts.splice(0, 2);
    found = collectionOf(documentName, found)?.get(id) ?? null;
    if (!found) break;
  }
  return found;
}

export const fromUuid = async (uuid: string): Promise<Document | null> => fromUuidSync(uuid);
