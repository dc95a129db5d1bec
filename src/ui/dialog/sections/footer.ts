import { editParty } from "../../../commands/draft";
import { offersFor } from "../../../commands/offers";
import { catchUpWithWorld } from "../../../commands/parties";
import { waitingText } from "../../../commands/players/request";
import { decideFate, giveLongRest } from "../../../commands/rulings";
import { otherWriter } from "../../../commands/transaction";
import { makeCamp, resume, stopHere, travelAsPlanned } from "../../../commands/travel";
import { finishInterrupted, undo } from "../../../commands/undo";
import { SPANS } from "../../../engine/journey/day-plan";
import { MAX_JOURNEY_DAYS, NIGHT_QUALITIES } from "../../../engine/journey/order";
import { Refusal } from "../../../engine/refusal";
import { toClockHours } from "../../../foundry/clock";
import { partyName } from "../../../foundry/roster";
import { readLedger } from "../../../foundry/store/ledger";
import { errorText, t } from "../../../foundry/text/i18n";
import { formatDuration } from "../../../foundry/text/measures";
import { readNumber } from "../read-number";
import type { Section, View } from "../section";

interface Notice {
  text: string;
  tone: "error" | "ask" | "info";
  id?: string;
  buttons?: { action: string; label: string }[];
}

function buttons(...actions: string[]): Notice["buttons"] {
  return actions.map((action) => ({ action, label: t(`Footer.Button.${action}`) }));
}

function notices({ survey, problem, busy, fieldErrors }: View): Notice[] {
  const writer = otherWriter();
  if (busy) return writer ? [{ text: t("Footer.OtherGM", { name: writer.name }), tone: "info" }] : [];
  if (readLedger().pending)
    return [{ text: t("Footer.Interrupted"), tone: "error", buttons: buttons("finish", "takeBack") }];
  const { fates, longRest } = offersFor(survey);
  const { underway, lagSeconds } = survey.party;
  const list: Notice[] = fieldErrors.map((text) => ({ text, tone: "error" }));
  for (const { id, name } of fates.filter(({ waits }) => waits)) {
    list.push({ text: t("Footer.DeathWaits", { name }), tone: "error", id, buttons: buttons("letDie", "spare") });
  }
  if (underway)
    list.push({ text: waitingText(underway) ?? t("Footer.Paused"), tone: "ask", buttons: buttons("stopHere") });
  else if (problem && problem.code !== "death-waits") list.push({ text: errorText(problem), tone: "error" });
  if (longRest) list.push({ text: t("Footer.LongRest"), tone: "info", buttons: buttons("longRest") });
  if (lagSeconds > 0) {
    const hours = formatDuration(toClockHours(lagSeconds) - toClockHours(0));
    list.push({ text: t("Footer.Behind", { hours }), tone: "info", buttons: buttons("catchUp") });
  }
  return list;
}

function undoHint(): string {
  const { history, parties } = readLedger();
  const last = history.at(-1);
  const party = parties.find(({ id }) => id === last?.partyId);
  return last && party ? t(`Undo.Hint.${last.kind}`, { name: partyName(party.choices) }) : "";
}

function unlessMistyped(act: (view: View) => unknown): (id: string, view: View) => unknown {
  return (_id, view) => {
    const [error] = view.fieldErrors;
    if (error !== undefined) throw new Refusal("fix-field", { error });
    return act(view);
  };
}

export const footerSection: Section = {
  id: "footer",
  template: "dialog/footer",
  context(view) {
    const { party, setting } = view.survey;
    const { plan } = party.choices;
    const turn = formatDuration(setting.rules.turnHours);
    const resuming = party.underway?.request ? "Players.Request.Rest" : "Footer.Resume";
    return {
      notices: notices(view),
      busy: view.busy,
      travel: t(party.underway ? resuming : plan.cells.length > 0 ? "Footer.Travel" : "Footer.Rest"),
      spans: Object.fromEntries(SPANS.map((span) => [span, t(`Footer.Span.${span}`, { turn })])),
      span: plan.span,
      dayCount: plan.span === "days" && plan.dayCount,
      nights: Object.fromEntries(NIGHT_QUALITIES.map((night) => [night, t(`Footer.Night.${night}`)])),
      night: plan.night,
      undoHint: undoHint(),
    };
  },
  actions: {
    travel: unlessMistyped(({ survey }) => (survey.party.underway ? resume() : travelAsPlanned())),
    camp: () => makeCamp(),
    undo,
    takeBack: undo,
    finish: finishInterrupted,
    stopHere,
    letDie: (id) => decideFate(id, true),
    spare: (id) => decideFate(id, false),
    longRest: giveLongRest,
    catchUp: catchUpWithWorld,
  },
  edit(field) {
    editParty(({ choices: { plan } }) => {
      if (field.name === "span") plan.span = SPANS.find((span) => span === field.value) ?? plan.span;
      else if (field.name === "night")
        plan.night = NIGHT_QUALITIES.find((night) => night === field.value) ?? plan.night;
      else plan.dayCount = readNumber(field, { min: 1, max: MAX_JOURNEY_DAYS, whole: true }) ?? 1;
    });
  },
};
