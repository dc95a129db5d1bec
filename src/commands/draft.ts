import { toClockHours } from "../foundry/clock";
import { discoverParty, hasMembers } from "../foundry/roster";
import { currentRules } from "../foundry/rules";
import { announceChange } from "../foundry/signal";
import { readLedger } from "../foundry/store/ledger";
import { newParty, ordinaryDay, type Party, rulesIdOf } from "../foundry/store/party";

/** The GM's edits to a party. They stay on this client until a command or the dialog's closing stores them. */
interface Draft {
  party: Party;
  /** The stored progress that the edits were made to. */
  progressJson: string | undefined;
}

const drafts = new Map<string, Draft>();
let chosenId: string | undefined;
/** Stands in until a first party is stored. */
let firstParty: Party | undefined;

function withDraft(stored: Party): Party {
  const draft = drafts.get(stored.id);
  if (!draft) return stored;
  // An edit to the way is void once the party has moved.
  const progress = draft.progressJson === JSON.stringify(stored.progress) ? draft.party.progress : stored.progress;
  return { ...stored, choices: draft.party.choices, progress };
}

function storedParties(): Party[] {
  const { parties } = readLedger();
  if (parties.length > 0) return parties;
  return [(firstParty ??= newParty(currentRules(), toClockHours(game.time.worldTime)))];
}

/** Every party with its edits, the one that travelled last coming first. Never change what this gives. */
export function allParties(): Party[] {
  return storedParties().map(withDraft);
}

/** A copy of the party that the dialog shows and the API moves, with the GM's edits. */
export function currentParty(): Party {
  const parties = allParties();
  const found = parties.find(({ id }) => id === chosenId) ?? parties[0];
  if (!found) throw new Error("There is always a party.");
  const party = structuredClone(found);
  const { choices } = party;
  if (parties.length === 1 && !hasMembers(choices)) discoverParty(choices);
  const rules = currentRules();
  const { rulesId, cells, itinerary } = choices.plan;
  const fitsRules =
    rulesId === rulesIdOf(rules) &&
    cells.concat(...(itinerary?.days ?? [])).every((pace) => !pace || pace in rules.paces);
  if (!fitsRules) choices.plan = ordinaryDay(rules);
  choices.conditions = choices.conditions.filter((id) => id in rules.conditions);
  return party;
}

export function chooseParty(id: string): void {
  chosenId = id;
  announceChange();
}

/** Changes the current party's choices or way. If `edit` throws, nothing changes. */
export function editParty(edit: (party: Party) => void): void {
  const party = currentParty();
  edit(party);
  const stored = storedParties().find(({ id }) => id === party.id);
  drafts.set(party.id, { party, progressJson: JSON.stringify(stored?.progress) });
  announceChange();
}

export function hasDrafts(): boolean {
  return drafts.size > 0;
}

/** The draft that stands now, to be handed to `dropDraft` once it is stored. */
export function draftOf(partyId: string): object | undefined {
  return drafts.get(partyId);
}

/** An edit that was made while the write was under way stays. */
export function dropDraft(partyId: string, stored: object | undefined): void {
  if (drafts.get(partyId) === stored) drafts.delete(partyId);
}
