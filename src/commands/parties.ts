import { Refusal } from "../engine/refusal";
import { selectedActors } from "../foundry/actors";
import { toClockHours } from "../foundry/clock";
import { chooseActors, entryFor, readRows, removeActor } from "../foundry/roster";
import { currentRules } from "../foundry/rules";
import { ledgerWritten } from "../foundry/store/ledger";
import { newParty } from "../foundry/store/party";
import { t } from "../foundry/text/i18n";
import { allParties, chooseParty, currentParty, draftOf, hasDrafts } from "./draft";
import { command, isBusy, Transaction } from "./transaction";

const MAX_PARTIES = 50;

/** Stores the GM's edits, so that they last past a reload. A command that comes meanwhile waits for it. */
export async function saveDrafts(): Promise<void> {
  await ledgerWritten();
  if (!hasDrafts() || isBusy()) return;
  const transaction = new Transaction();
  for (const party of allParties().toReversed()) if (draftOf(party.id)) transaction.put(party);
  await transaction.close();
}

/** Splits the selected tokens off as a party of their own, or begins an empty one. */
export async function addParty(): Promise<void> {
  const id = await command((transaction) => {
    const count = allParties().length;
    if (count >= MAX_PARTIES) throw new Refusal("too-many-parties", { limit: MAX_PARTIES });
    const rules = currentRules();
    const old = currentParty();
    const party = newParty(rules, toClockHours(game.time.worldTime));
    chooseActors(party.choices, selectedActors());
    if (party.choices.groupUuid === old.choices.groupUuid) party.choices.groupUuid = null;
    if (party.choices.groupUuid === null) party.choices.name = t("Party.NumberedName", { number: count + 1 });

    const leaving = new Set(readRows(rules, party).map(({ entry }) => entry.uuid));
    const parted = readRows(rules, old).filter(({ entry, travels }) => travels && leaving.has(entry.uuid));
    for (const { entry } of parted) {
      // They keep their mounts and whatever speeds the GM gave them.
      const own = entryFor(party.choices, entry);
      Object.assign(own, { ...entry, place: own.place });
      removeActor(old.choices, entry);
    }
    if (parted.length > 0) {
      // Those who split off have marched the same hours.
      const { clockHours, idleHours, day, wokeAtHours, forcedDays, turn, run, members } = old.progress.state;
      const strain = { clockHours, idleHours, day, wokeAtHours, forcedDays, turn, run };
      Object.assign(party.progress.state, strain, { members: members.filter((member) => leaving.has(member.id)) });
      party.progress.restId = old.progress.restId;
      party.lagSeconds = old.lagSeconds;
      old.progress.state.members = members.filter((member) => !leaving.has(member.id));
    }
    transaction.put(old);
    transaction.put(party);
    return party.id;
  });
  chooseParty(id);
}

/** Forgets the current party and what Undo knew of it. Its actors are not touched. */
export function removeParty(): Promise<void> {
  return command((transaction) => {
    const { id, progress } = currentParty();
    const ledger = transaction.stage();
    ledger.parties = ledger.parties.filter((party) => party.id !== id);
    // Rejoining another party cures no lameness, nor lets tonight heal a forced march.
    const ailing = progress.state.members.filter(({ lame, forcedFailures }) => lame !== null || forcedFailures > 0);
    for (const { state } of ledger.parties.map((party) => party.progress)) {
      state.members = [...state.members.filter((member) => !ailing.some((each) => each.id === member.id)), ...ailing];
    }
    ledger.history = ledger.history.filter(({ partyId }) => partyId !== id);
    for (const party of ledger.parties.length === 1 ? ledger.parties : []) party.lagSeconds = 0;
  });
}

/** The party waits until the world's clock, which another party has moved on. */
export function catchUpWithWorld(): Promise<void> {
  return command((transaction) => {
    const party = currentParty();
    transaction.begin("ruling", party);
    transaction.put({ ...party, lagSeconds: 0 });
  });
}
