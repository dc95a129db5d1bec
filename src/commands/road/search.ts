import { Refusal } from "../../engine/refusal";
import { acresPerDay, pointsOfGroups, type Search } from "../../engine/road/search";
import { searchOrder } from "../../engine/road/search-order";
import { NOT_SEARCHED, storedNotes } from "../../foundry/road/notebook";
import type { Survey } from "../feature";
import type { JourneyResult } from "../journey-run";
import { playOn } from "../survey";
import { journey } from "../travel";
import { logChange } from "./feature";
import { undoable } from "./line";
import { isComplete, plannedSearch } from "./search-plan";

function requireSearch(survey: Survey): Search {
  const search = plannedSearch(survey);
  if (search instanceof Refusal) throw search;
  return search;
}

export function searchRate(survey: Survey, { groups }: Search): number {
  return acresPerDay(pointsOfGroups(playOn(survey), groups));
}

/** Plays the search that the dialog shows. */
export function searchFor(span: "day" | "event"): Promise<JourneyResult> {
  return journey((survey) => {
    const search = requireSearch(survey);
    if (isComplete(search)) throw new Refusal("search-complete");
    if (searchRate(survey, search) === 0) throw new Refusal("no-searchers");
    const { choices, progress } = survey.party;
    return searchOrder(survey.setting, progress.state, { plan: choices.plan, search, span });
  });
}

/** Forgets how far that search has come. */
export function searchAfresh(): Promise<void> {
  return undoable((survey) => {
    const after = { memory: {}, searches: { [requireSearch(survey).id]: NOT_SEARCHED } };
    const stored = storedNotes(survey.party.id);
    return stored instanceof Refusal ? [] : [logChange(survey.party, stored, after, null)];
  });
}
