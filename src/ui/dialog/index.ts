import { currentParty, editParty } from "../../commands/draft";
import { hasDestination } from "../../commands/preview";
import { surveyOf } from "../../commands/survey";
import { isDayDone, turnsOf } from "../../engine/journey/day-plan";
import { Refusal } from "../../engine/refusal";
import { templatePath } from "../../foundry/module";
import { peekLedger, resetLedger, storedLedger } from "../../foundry/store/ledger";
import { ordinaryDay } from "../../foundry/store/party";
import { errorText, t } from "../../foundry/text/i18n";
import { confirm } from "../confirm";
import { SECTIONS } from "./sections";
import { DIALOG_WIDTH, TravelDialog } from "./travel-dialog";
import { currentView } from "./view";

/** Room for the sidebar, so that the chat and most of the map stay in view. */
const SIDEBAR_WIDTH = 360;

let dialog: TravelDialog | undefined;

/** Draws each section once, unseen and in a task of its own, so that the first opening is as quick as any other. */
export async function prepareDialog(): Promise<void> {
  if (dialog || peekLedger() instanceof Refusal) return;
  const view = currentView(new Set(), []);
  for (const section of SECTIONS) {
    await new Promise((resolve) => setTimeout(resolve));
    await foundry.applications.handlebars.renderTemplate(templatePath(section.template), { ...section.context(view) });
  }
}

/** Damaged data is never replaced unasked, nor without a copy. Says whether the GM has started again. */
async function offerFreshStart(damage: Refusal): Promise<boolean> {
  if (!(await confirm(errorText(damage), t("Dialog.StartAgain")))) return false;
  foundry.utils.saveDataToFile(JSON.stringify(storedLedger()), "application/json", "overland-parties.json");
  await resetLedger();
  return true;
}

/** A forced march, the dark and days of rest are chosen afresh: on a new day, the dialog proposes an ordinary one. */
function proposeOrdinaryDay(): void {
  const survey = surveyOf(currentParty());
  const { setting, party } = survey;
  const { plan } = party.choices;
  const { state } = party.progress;
  // An adopted plan holds until it is played out, or the party is there.
  const lastPlannedDay = plan.itinerary ? plan.itinerary.firstDay + plan.itinerary.days.length - 1 : -1;
  if (state.day.number <= lastPlannedDay && hasDestination(survey)) return;
  const hours = turnsOf(setting.rules, plan.cells).reduce((sum, turn) => sum + (turn.pace ? turn.hours : 0), 0);
  const unusual = hours === 0 || hours > setting.rules.forcedMarch.afterHours || plan.intoTheDark || plan.itinerary;
  const newDay = isDayDone(setting, state, plan) || state.wokeAtHours !== null;
  if (!unusual || !newDay) return;
  editParty(({ choices }) => {
    choices.plan = { ...plan, cells: ordinaryDay(setting.rules).cells, itinerary: undefined, intoTheDark: false };
  });
}

export async function openTravelDialog(): Promise<void> {
  const ledger = peekLedger();
  if (ledger instanceof Refusal) {
    if (ledger.code !== "ledger-damaged") throw ledger;
    if (!(await offerFreshStart(ledger))) return;
  }
  dialog ??= new TravelDialog({ position: { top: 44, left: Math.max(0, innerWidth - DIALOG_WIDTH - SIDEBAR_WIDTH) } });
  if (!dialog.rendered) proposeOrdinaryDay();
  await dialog.open();
}
