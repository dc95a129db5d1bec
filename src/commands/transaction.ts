import { Refusal } from "../engine/refusal";
import { type Change, compactChanges, runChanges } from "../foundry/changes";
import { toWorldSeconds } from "../foundry/clock";
import { restsMarked } from "../foundry/sheet-rests";
import { announceChange } from "../foundry/signal";
import { ledgerWritten, readLedger, writeLedger } from "../foundry/store/ledger";
import type { Party } from "../foundry/store/party";
import type { Entry, Ledger } from "../foundry/store/schema";
import { errorText } from "../foundry/text/i18n";
import { notify } from "../foundry/text/notify";
import { draftOf, dropDraft } from "./draft";

const UNDO_DEPTH = 20;

/**
 * One command's writing. Changes are recorded in the ledger, then made, and marked done by the next write, so that a
 * failure or a reload at any point leaves them to be finished or taken back.
 */
export class Transaction {
  /** The next value to store. */
  ledger: Ledger = structuredClone(readLedger());
  readonly remarks: string[] = [];
  readonly #drafts = new Map<string, object | undefined>();
  #dirty = false;

  /** Gives the ledger to change; it is stored with the next write. */
  stage(): Ledger {
    this.#dirty = true;
    return this.ledger;
  }

  /** Stages a party, with the GM's edits to it, as the one that was used last. */
  put(party: Party): void {
    const ledger = this.stage();
    ledger.parties = [structuredClone(party), ...ledger.parties.filter(({ id }) => id !== party.id)];
    if (!this.#drafts.has(party.id)) this.#drafts.set(party.id, draftOf(party.id));
  }

  /** Begins something that Undo can take back to the party as it is now. */
  begin(kind: Entry["kind"], party: Party): void {
    this.put(party);
    const { history, parties } = this.ledger;
    const lagsBefore = parties.map(({ id, lagSeconds }) => ({ partyId: id, seconds: lagSeconds }));
    const entry = { partyId: party.id, kind, before: structuredClone(party.progress), lagsBefore, changes: [] };
    this.ledger.history = [...history, entry].slice(-UNDO_DEPTH);
  }

  /** Adds to the last thing done, where that was this party's. */
  amend(kind: Entry["kind"], party: Party): void {
    if (this.ledger.history.at(-1)?.partyId !== party.id) this.begin(kind, party);
  }

  /** Stores the party and makes the changes that go with it. */
  async commit(party: Party, changes: Change[]): Promise<void> {
    const others = this.ledger.parties.filter(({ id }) => id !== party.id);
    const aheadSeconds = toWorldSeconds(party.progress.state.clockHours) - game.time.worldTime;
    if (changes.some(({ kind }) => kind === "clock")) for (const other of others) other.lagSeconds += aheadSeconds;
    party.lagSeconds = others.length > 0 ? Math.max(0, -aheadSeconds) : 0;
    this.put(party);
    await this.perform("apply", changes);
  }

  async perform(direction: "apply" | "revert", changes: Change[]): Promise<void> {
    if (changes.length === 0) return;
    this.stage().pending = { direction, changes };
    await this.#write(game.user.id);
    await this.finishPending();
  }

  /** Makes whichever recorded changes are not yet made. */
  async finishPending(): Promise<void> {
    const { pending, history } = this.stage();
    if (!pending) return;
    try {
      this.remarks.push(...(await runChanges(pending.direction, pending.changes)));
    } catch (error) {
      throw new Refusal("half-written", { reason: errorText(error) });
    }
    const entry = history.at(-1);
    if (entry && pending.direction === "apply") entry.changes = compactChanges([...entry.changes, ...pending.changes]);
    this.ledger.pending = null;
  }

  async close(): Promise<void> {
    if (this.#dirty) await this.#write(null);
  }

  async #write(writerId: string | null): Promise<void> {
    this.ledger = structuredClone(await writeLedger({ ...this.ledger, writerId }));
    this.#dirty = false;
    for (const [partyId, draft] of this.#drafts) dropDraft(partyId, draft);
  }
}

let busy = false;

/** Another GM who is in the middle of a command, and still connected. */
export function otherWriter(): User | undefined {
  const { writerId } = readLedger();
  const writer = writerId === null ? undefined : game.users.get(writerId);
  return writer?.active && !writer.isSelf ? writer : undefined;
}

export function isBusy(): boolean {
  return busy || otherWriter() !== undefined;
}

/** Runs a GM's command, one at a time. Only a command that `recovers` may run over half-made changes. */
export async function command<Result>(
  work: (transaction: Transaction) => Result | Promise<Result>,
  { recovers = false } = {},
): Promise<Result> {
  if (!game.user.isGM) throw new Refusal("gm-only");
  if (isBusy()) throw new Refusal("busy");
  if (readLedger().pending && !recovers) throw new Refusal("interrupted");
  busy = true;
  announceChange();
  try {
    await Promise.all([ledgerWritten(), restsMarked()]);
    const transaction = new Transaction();
    const result = await work(transaction);
    await transaction.close();
    for (const remark of new Set(transaction.remarks)) notify("warn", remark);
    return result;
  } finally {
    busy = false;
    announceChange();
  }
}
