import { Refusal } from "../../engine/refusal";
import type { Change } from "../../foundry/changes";
import { noNotes, roadProgress, storedNotes, undoing } from "../../foundry/road/notebook";
import type { LogChange, Notes } from "../../foundry/road/schema";
import { isOn } from "../../foundry/road/settings";
import { partyName } from "../../foundry/roster";
import type { Party } from "../../foundry/store/party";
import { errorText, t } from "../../foundry/text/i18n";
import { notify } from "../../foundry/text/notify";
import type { Feature, Segment } from "../feature";
import { voiceOf } from "../survey";
import { lineCard } from "./line-card";
import { logEntry, turnPage } from "./log";
import { keepMemory } from "./memory";
import { keepSearch } from "./search-notes";
import { readSigns } from "./signs";

/** A journey that does not stop for its encounters keeps only the latest lines. */
const LINES_A_JOURNEY = 8;

export function logChange({ id, choices }: Party, stored: Notes, after: Notes, entry: LogChange["entry"]): LogChange {
  const newName = game.journal.has(id) ? null : t("Road.Log.Name", { party: partyName(choices) });
  return { kind: "log", journalId: id, newName, before: undoing(stored, after), after, entry };
}

async function lineChanges({ survey, events, isLast }: Segment): Promise<Change[]> {
  const road = roadProgress(survey.party.progress);
  const lines = [...road.lines, ...events.filter((event) => event.type === "line")].slice(-LINES_A_JOURNEY);
  road.lines = isLast ? [] : lines;
  return isLast && lines.length > 0 ? [await lineCard(survey, lines, true)] : [];
}

/** The log's entry, memory and searches share one write, at the journey's end. */
async function journalChanges(segment: Segment): Promise<Change[]> {
  const { survey, isLast } = segment;
  const { party } = survey;
  const stored = storedNotes(party.id);
  if (stored instanceof Refusal) {
    if (isLast) notify("warn", errorText(stored));
    return [];
  }
  if (isOn("memory")) keepMemory(segment, stored);
  keepSearch(segment, stored);
  if (isOn("travelLog")) turnPage(segment);
  if (!isLast) return [];

  const road = roadProgress(party.progress);
  const after = road.unwritten;
  road.unwritten = noNotes();
  const entry = isOn("travelLog") ? await logEntry(segment, voiceOf(survey)) : null;
  const hasNotes = Object.keys({ ...after.memory, ...after.searches }).length > 0;
  return entry || hasNotes ? [logChange(party, stored, after, entry)] : [];
}

/** The line of march, signs, memory, searches and the log. It comes last, so that the log has every other's notes. */
export const roadFeature: Feature = {
  survey({ setting }) {
    if (isOn("lineOfMarch")) setting.lineOfMarch = { tighterAtFirst: isOn("tighterAtFirst") };
  },
  async changes(segment) {
    if (isOn("signs")) readSigns(segment);
    return [...(await journalChanges(segment)), ...(await lineChanges(segment))];
  },
};
