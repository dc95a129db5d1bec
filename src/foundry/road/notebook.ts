import * as v from "valibot";
import { Refusal } from "../../engine/refusal";
import { type Blocks, merged } from "../../engine/road/memory";
import { numberAt, valueAt } from "../../systems/fields";
import type { GridMap } from "../map/grid-map";
import type { Party, Progress } from "../store/party";
import { type Notes, NotesSchema, type RoadProgress } from "./schema";

// A party's notes are a flag of its travel log, so that one write stores both.

export const NOTES_FORMAT = 1;

export const noNotes = (): Notes => ({ memory: {}, searches: {} });

export function roadProgress(progress: Progress): RoadProgress {
  return (progress.road ??= { described: [], page: null, astray: null, unwritten: noNotes(), lines: [] });
}

const StoredSchema = v.object({ version: v.literal(NOTES_FORMAT), ...NotesSchema.entries });

/** Notes that cannot be read are left as they are. */
export function storedNotes(partyId: string): Notes | Refusal {
  const journal = game.journal.get(partyId);
  const flag = valueAt(journal, "flags.overland.notes");
  if (!journal || flag === undefined) return noNotes();
  const result = v.safeParse(StoredSchema, flag, { abortEarly: true });
  if (result.success) return result.output;
  const isNewer = (numberAt(flag, "version") ?? 0) > NOTES_FORMAT;
  return new Refusal(isNewer ? "notes-newer" : "notes-damaged", { name: journal.name });
}

/** Cells are numbered from the map's anchor, so what is known of one grid says nothing of another. */
export function mapKeyOf(scene: Scene, { anchor }: GridMap): string {
  return [scene.id, anchor.layout, ...[anchor.gridSize, anchor.x, anchor.y].map(Math.round)].join("_");
}

export function knownOf({ progress }: Party, stored: Notes, mapKey: string): Blocks {
  return { ...stored.memory[mapKey], ...progress.road?.unwritten.memory[mapKey] };
}

/** What a party believes that it knows of a map. This alone may be shown to players. */
export function believedMemory(party: Party, mapKey: string): Blocks {
  const stored = storedNotes(party.id);
  if (stored instanceof Refusal) return {};
  const { road, state } = party.progress;
  const astray = road?.astray?.mapKey === mapKey ? road.astray : undefined;
  return merged(knownOf(party, stored, mapKey), (state.lost ? astray?.belief : astray?.truth) ?? {});
}

export const NOT_SEARCHED: Notes["searches"][string] = { doneAcres: 0, siteFound: false };

/** What puts the notes back after `patch`. Foundry merges updates, so what was absent comes back as empty. */
export function undoing(stored: Notes, patch: Notes): Notes {
  const over = <In, Out>(record: Record<string, In>, make: (key: string, value: In) => Out): Record<string, Out> =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, make(key, value)]));
  return {
    memory: over(patch.memory, (mapKey, blocks) => over(blocks, (key) => stored.memory[mapKey]?.[key] ?? "0")),
    searches: over(patch.searches, (id) => stored.searches[id] ?? NOT_SEARCHED),
  };
}
