import { Collection } from "./collection";
import type { Document } from "./document";
import { expose } from "./globals";

/** The world's top-level documents, by document name. */
export const worldCollections = new Map<string, Collection<Document>>();
/** Where each collection appears on `game`, from `setup` on. */
export const gameCollections: Record<string, Collection<Document>> = {};

/** Stored documents are loaded before `init` but prepared after it, once settings and CONFIG are complete. */
export const preparation = { enabled: false };

interface Registration {
  /** The global's name, where it is not the document name: "TokenDocument". */
  className?: string;
  /** For a top-level document: its member of `game` if any, and its collection if that has members of its own. */
  world?: { key?: string; collection?: Collection<Document> };
}

/** Sets `CONFIG[documentName].documentClass`, `foundry.documents[className]` and the global. A second call replaces. */
export function registerDocument(documentClass: typeof Document, { className, world }: Registration = {}): void {
  const { documentName } = documentClass;
  expose(`CONFIG.${documentName}`, { documentClass });
  for (const path of ["", "foundry.documents"]) expose(path, { [className ?? documentName]: documentClass });
  if (!world) return;
  const { key, collection = new Collection() } = world;
  worldCollections.set(documentName, collection);
  if (key) gameCollections[key] = collection;
}
