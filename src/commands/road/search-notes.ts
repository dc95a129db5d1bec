import { areaUnitOf, formatArea } from "../../foundry/road/measures";
import { NOT_SEARCHED, roadProgress } from "../../foundry/road/notebook";
import type { Notes } from "../../foundry/road/schema";
import type { Segment } from "../feature";
import { addNote, keepLast, lastingNote } from "./notes";
import { isComplete, percentDone } from "./search-plan";

/** Keeps a search's progress, and tells it: the ground that each day covered, and at the end how much is done. */
export function keepSearch({ survey: { party, scale }, events, reports }: Segment, stored: Notes): void {
  const { searches } = roadProgress(party.progress).unwritten;
  const searched = events.filter((event) => event.type === "searched").filter(({ acres }) => acres > 0);
  const unit = areaUnitOf(scale);
  const code = `searched-${unit.id}`;
  for (const { day, acres, doneAcres } of searched) {
    // Rounding the totals, and not each part, lets the parts add up.
    const amount = Math.round(doneAcres / unit.acres) - Math.round((doneAcres - acres) / unit.acres);
    const today = reports.findLast(({ lastDay }) => lastDay === day)?.notes.find((note) => note.code === code);
    if (today) today.facts.amount = Number(today.facts.amount) + amount;
    else addNote(reports, day, { ...lastingNote(code, { amount }), tally: true });
  }

  const last = searched.at(-1);
  if (!last) return;
  const { id, acres } = last.search;
  const { siteFound } = searches[id] ?? stored.searches[id] ?? NOT_SEARCHED;
  const { doneAcres } = last;
  searches[id] = { doneAcres, siteFound: siteFound || events.some(({ type }) => type === "site") };
  const facts = { area: formatArea(acres, scale), percent: percentDone({ acres, doneAcres }) };
  addNote(
    reports,
    last.day,
    lastingNote(isComplete({ acres, doneAcres }) ? "search-complete" : "search-so-far", facts),
  );
  keepLast(reports, "search-", 1);
}
