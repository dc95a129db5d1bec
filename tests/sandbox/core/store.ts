/**
 * The stand-in for Foundry's server. A world is a log of writes in IndexedDB. A Web Lock lets one page append at a time,
 * and every page applies the log in order, so all pages agree.
 */
import { announce, apply, validate } from "./apply";
import type { Document } from "./document";
import { type Data, latencyMs, USER_IDS, userKey, worldId } from "./environment";
import { surface } from "./strict";

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: string;
  parentUuid: string | null;
  /** Sources, diffs or bare ids, each with its `_id`. */
  data: Data[];
  options: Data;
}

/** One round trip to the server. */
export interface Write {
  userId: string;
  operations: Operation[];
}

/** Lets a test see, fail or stall this page's writes: `before` runs ahead of storing one, `after` ahead of its answer. */
export const interceptor: Partial<Record<"before" | "after", (write: Write) => Promise<void> | void>> = {};

export const traffic = { inFlight: 0 };

const channel = new BroadcastChannel(`${worldId}.writes`);
let database: IDBDatabase;
let appliedCount = 0;

const settled = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function change(edit: (log: IDBObjectStore) => void): Promise<unknown> {
  const transaction = database.transaction("log", "readwrite", { durability: "relaxed" });
  edit(transaction.objectStore("log"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

const append = (write: Write) => change((log) => log.add(write, appliedCount));

const unapplied = (): Promise<Write[]> =>
  settled(database.transaction("log").objectStore("log").getAll(IDBKeyRange.lowerBound(appliedCount)));

const exclusively = <T>(task: () => Promise<T>): Promise<T> => navigator.locks.request(`${worldId}.log`, task);

function receive({ userId, operations }: Write, { silent = false } = {}): Document[][] {
  appliedCount++;
  const results = operations.map(apply);
  if (!silent) operations.forEach((operation, index) => announce(operation, results[index], userId));
  return results;
}

async function applyNewWrites(): Promise<void> {
  for (const write of await unapplied()) receive(write);
}

/** Resolves once this page has applied every write that any page has stored. */
export const catchUp = (): Promise<void> => exclusively(applyNewWrites);

/** Loads the world without hooks, after storing the seed if the world is new. */
export async function openWorld(seed: () => Promise<Operation[]>): Promise<void> {
  const request = indexedDB.open(worldId);
  request.onupgradeneeded = () => request.result.createObjectStore("log");
  database = await settled(request);
  await exclusively(async () => {
    const writes = await unapplied();
    if (!writes.length) {
      writes.push({ userId: USER_IDS.gm, operations: await seed() });
      await append(writes[0]);
    }
    for (const write of writes) receive(write, { silent: true });
  });
}

export function followWorld(): Promise<void> {
  channel.onmessage = ({ data }) => (data === "reload" ? location.reload() : catchUp().catch(surface));
  return catchUp();
}

/** Stores the operations, all or none. This page's hooks have fired by the time that it resolves. */
export async function commit(operations: Operation[]): Promise<Document[][]> {
  const write = { userId: USER_IDS[userKey], operations };
  await interceptor.before?.(write);
  traffic.inFlight++;
  if (latencyMs) await new Promise((resolve) => setTimeout(resolve, latencyMs));
  const results = await exclusively(async () => {
    await applyNewWrites();
    operations.forEach(validate);
    await append(write);
    channel.postMessage("write");
    return receive(structuredClone(write));
  }).finally(() => traffic.inFlight--);
  await interceptor.after?.(write);
  return results;
}

/** Reloads every page of this world. */
export function reloadWorld(): void {
  channel.postMessage("reload");
  location.reload();
}

export async function resetWorld(): Promise<void> {
  await exclusively(() => change((log) => log.clear()));
  reloadWorld();
}
