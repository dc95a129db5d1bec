import { Refusal } from "../engine/refusal";
import { runChanges } from "../foundry/changes";
import { toClockHours } from "../foundry/clock";
import type { Entry } from "../foundry/store/schema";
import { t } from "../foundry/text/i18n";
import { notify } from "../foundry/text/notify";
import { chooseParty, currentParty } from "./draft";
import { command, type Transaction } from "./transaction";
import { resume } from "./travel";

/** The hours of ours that stay on the world's clock, because someone else has moved it since. */
function hoursKeptOnClock({ changes }: Entry): number {
  let worldSeconds = game.time.worldTime;
  let keptHours = 0;
  for (const change of changes.toReversed()) {
    if (change.kind !== "clock") continue;
    if (keptHours === 0 && [change.after, change.before].includes(worldSeconds)) worldSeconds = change.before;
    else keptHours += toClockHours(change.after) - toClockHours(change.before);
  }
  return keptHours;
}

async function takeBackLast(transaction: Transaction): Promise<Entry> {
  const ledger = transaction.stage();
  const entry = ledger.history.pop();
  if (!entry) throw new Refusal("nothing-to-undo");
  const party = ledger.parties.find(({ id }) => id === entry.partyId);
  if (party) {
    party.progress = entry.before;
    if (entry.kind !== "ruling") party.underway = null;
    // Hours of a journey that never was must not count as a rest.
    party.progress.state.clockHours += hoursKeptOnClock(entry);
    chooseParty(party.id);
  }
  for (const each of ledger.parties) {
    each.lagSeconds = entry.lagsBefore.find(({ partyId }) => partyId === each.id)?.seconds ?? 0;
  }
  await transaction.perform("revert", entry.changes);
  return entry;
}

/** Takes back the last journey, or finishes taking back one that was interrupted. */
export async function undo(): Promise<void> {
  const movedClock = await command(
    async (transaction) => {
      const { pending } = transaction.ledger;
      if (pending?.direction === "revert") {
        await transaction.finishPending();
        return false;
      }
      // A half-made segment is taken back by itself, since it cannot be told how far it got.
      if (pending) transaction.remarks.push(...(await runChanges("revert", pending.changes)));
      transaction.stage().pending = null;
      return (await takeBackLast(transaction)).changes.some(({ kind }) => kind === "clock");
    },
    { recovers: true },
  );
  notify("info", t(movedClock ? "Undo.DoneWithTime" : "Undo.Done"));
}

/** Makes the rest of the changes that a failure or a reload interrupted, and plays on from there. */
export async function finishInterrupted(): Promise<void> {
  const partyId = await command(
    async (transaction) => {
      const { pending, history } = transaction.ledger;
      await transaction.finishPending();
      return pending?.direction === "apply" ? history.at(-1)?.partyId : undefined;
    },
    { recovers: true },
  );
  if (partyId === undefined) return;
  chooseParty(partyId);
  const { underway } = currentParty();
  if (underway && !underway.request) await resume();
}
