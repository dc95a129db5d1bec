import { decodeChunk, encodeChunk } from "../../engine/map/chunks";
import { valueAt } from "../../systems/fields";
import type { SceneMap } from "./scene-map";
import { type Patch, patched, sameData, type StoredMap, updateScene } from "./stored";

const MAX_EDITS = 100;

type SceneFields = Record<string, string | number>;

/** One step that Ctrl+Z takes back. It may be written in several parts, as a stroke is. */
export class Edit {
  readonly #sceneMap: SceneMap;
  #before: Patch = {};
  #after: Patch = {};
  readonly #sceneFields = new Map<string, { before: unknown; after: unknown }>();

  constructor(sceneMap: SceneMap) {
    sceneMap.requireReadable();
    this.#sceneMap = sceneMap;
  }

  async write(patch: Patch): Promise<void> {
    const { stored, settings } = this.#sceneMap;
    const isFirst = !editsOn(this.#sceneMap).includes(this);
    const before: Patch = {
      ...(patch.anchor && stored.anchor && { anchor: stored.anchor }),
      ...(patch.settings && { settings }),
      chunks: Object.fromEntries(Object.keys(patch.chunks ?? {}).map((key) => [key, stored.chunks[key] ?? ""])),
      places: Object.fromEntries(Object.keys(patch.places ?? {}).map((key) => [key, stored.places[key] ?? []])),
    };
    this.#before = patched(before, this.#before);
    this.#after = patched(this.#after, patch);
    this.#remember();
    try {
      await this.#sceneMap.write(patch);
    } catch (error) {
      if (isFirst) this.#forget();
      throw error;
    }
  }

  /** Changes the scene's own fields, such as its scale, by their dotted paths. */
  async updateScene(fields: SceneFields): Promise<void> {
    const { scene } = this.#sceneMap;
    const changes = Object.entries(fields).filter(([path, value]) => valueAt(scene._source, path) !== value);
    if (changes.length === 0) return;
    for (const [path, after] of changes) this.#sceneFields.set(path, { before: valueAt(scene._source, path), after });
    this.#remember();
    await updateScene(scene, Object.fromEntries(changes));
  }

  /** Reverses only what is still as this edit left it, so another GM's work stays. */
  async undo(): Promise<void> {
    if (!this.#forget()) return;
    const { scene, stored } = this.#sceneMap;
    await this.#sceneMap.write(reversal(stored, this.#before, this.#after));
    const ours = [...this.#sceneFields].filter(([path, { after }]) => valueAt(scene._source, path) === after);
    if (ours.length > 0) await updateScene(scene, Object.fromEntries(ours.map(([path, { before }]) => [path, before])));
  }

  /** Returns whether it was still there to be undone. */
  #forget(): boolean {
    const edits = editsOn(this.#sceneMap);
    return edits.includes(this) && edits.splice(edits.indexOf(this), 1).length > 0;
  }

  #remember(): void {
    const edits = editsOn(this.#sceneMap);
    if (!edits.includes(this)) edits.push(this);
    if (edits.length > MAX_EDITS) edits.shift();
  }
}

function reversedChunk(now: string, before: string, after: string): string {
  if (now === after) return before;
  const [was, became] = [decodeChunk(before), decodeChunk(after)];
  return encodeChunk(decodeChunk(now).map((cell, slot) => (cell === became[slot] ? (was[slot] ?? cell) : cell)));
}

function reversal(now: StoredMap, before: Patch, after: Patch): Patch {
  const isOurs = (part: "anchor" | "settings"): boolean =>
    Object.entries(after[part] ?? {}).every(([field, value]) => valueAt(now[part], field) === value);
  const chunks = Object.entries(before.chunks ?? {}).map(([key, text]): [string, string] => [
    key,
    reversedChunk(now.chunks[key] ?? "", text, after.chunks?.[key] ?? ""),
  ]);
  const places = Object.entries(before.places ?? {}).filter(([key]) => sameData(now.places[key], after.places?.[key]));
  return {
    ...(before.anchor && isOurs("anchor") && { anchor: before.anchor }),
    ...(before.settings && isOurs("settings") && { settings: before.settings }),
    chunks: Object.fromEntries(chunks),
    places: Object.fromEntries(places),
  };
}

/** This client's edits since it was loaded, as with Foundry's own Ctrl+Z. */
const histories = new WeakMap<SceneMap, Edit[]>();

function editsOn(sceneMap: SceneMap): Edit[] {
  const edits = histories.get(sceneMap) ?? [];
  histories.set(sceneMap, edits);
  return edits;
}

export function lastEdit(sceneMap: SceneMap): Edit | undefined {
  return editsOn(sceneMap).at(-1);
}
