import { dealCards } from "../engine/report/chronicle";
import { playersView, type Report } from "../engine/report/report";
import type { CardChange } from "../foundry/changes/cards";
import { templatePath } from "../foundry/module";
import { daysText, noteText, reportContext, type Voice } from "./card-context";

function render(template: string, context: Record<string, unknown>): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(`cards/${template}`), context);
}

export function newCard(voice: Voice, content: string, forGM: boolean): CardChange {
  return { kind: "card", id: foundry.utils.randomID(), alias: voice.partyName, content, forGM };
}

/** `reports` must already be the players' view. */
export function renderCard(voice: Voice, reports: readonly Report[]): Promise<string> {
  return render("journey", { reports: reports.map((report) => reportContext(voice, report)) });
}

/** The players' cards, each with the reports that it tells. */
export function publicCards(
  voice: Voice,
  reports: readonly Report[],
): Promise<{ card: CardChange; reports: Report[] }[]> {
  return Promise.all(
    dealCards(reports.map(playersView)).map(async (dealt) => ({
      card: newCard(voice, await renderCard(voice, dealt), false),
      reports: dealt,
    })),
  );
}

/** One whisper with all of a journey's secrets, or none. It carries no rolls, which players would see a trace of. */
export async function secretCards(voice: Voice, reports: readonly Report[]): Promise<CardChange[]> {
  const days = reports
    .map((report) => ({
      days: daysText(report),
      notes: report.notes
        .filter((note) => note.secret)
        .map((note) => ({ code: note.code, quiet: note.quiet, text: noteText(voice, note) })),
    }))
    .filter(({ notes }) => notes.length > 0);
  return days.length > 0 ? [newCard(voice, await render("secrets", { days }), true)] : [];
}

/** A card of one sentence. */
export async function noticeCard(voice: Voice, text: string, forGM = false): Promise<CardChange> {
  return newCard(voice, await render("notice", { text }), forGM);
}
