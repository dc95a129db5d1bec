import { currentParty } from "../../commands/draft";
import { dryFinish, dryRun, obstacleIn, plannedOrder } from "../../commands/preview";
import { problemWith, surveyOf } from "../../commands/survey";
import { isBusy } from "../../commands/transaction";
import { Refusal } from "../../engine/refusal";
import type { View } from "./section";

export function currentView(folds: View["folds"], fieldErrors: View["fieldErrors"]): View {
  const survey = surveyOf(currentParty());
  const order = plannedOrder(survey);
  const view: View = { survey, order, preview: null, problem: problemWith(survey), busy: isBusy(), folds, fieldErrors };
  if (view.problem) return view;
  try {
    const { underway } = survey.party;
    if (underway) view.remainder = dryFinish(survey, structuredClone(underway.journey));
    const preview = dryRun(survey, order);
    const obstacle = obstacleIn(preview);
    return obstacle?.atOnce ? { ...view, problem: obstacle.refusal } : { ...view, preview };
  } catch (error) {
    if (error instanceof Refusal) return { ...view, problem: error };
    throw error;
  }
}
