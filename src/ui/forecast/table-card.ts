import { newCard } from "../../chat/cards";
import { voiceOf } from "../../commands/survey";
import type { Proposal } from "../../engine/forecast/planner/search";
import type { Outlook } from "../../engine/forecast/tally";
import { card } from "../../foundry/changes/cards";
import { t } from "../../foundry/text/i18n";
import { formatMoment } from "../../foundry/text/measures";
import { renderForecast } from "./fill";
import { figuresContext, type Offers, planContext, shortfallText } from "./offers";

/** Posts the plans for everyone to read. It changes no journey, so it is not one of the things that Undo takes back. */
export async function putToTheTable(offers: Offers, forecasts: readonly [Proposal, Outlook][]): Promise<void> {
  const { survey, deadlineHours } = offers;
  const plans = forecasts.map(([proposal, outlook]) => ({
    ...planContext(offers, proposal),
    figures: figuresContext(offers, proposal, outlook),
  }));
  const content = await renderForecast("card", {
    deadline: deadlineHours === undefined ? "" : t("Planner.By", { deadline: formatMoment(deadlineHours) }),
    shortfall: shortfallText(offers),
    plans,
  });
  await card.apply([newCard(voiceOf(survey), content, false)]);
}
