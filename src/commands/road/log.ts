import { daysText, groundText, noteText, type Voice, whenText } from "../../chat/card-context";
import { namesAt } from "../../engine/journey/map-way";
import type { At } from "../../engine/map/data";
import { dealCards } from "../../engine/report/chronicle";
import { hasMarched, type Note, playersView, type Report } from "../../engine/report/report";
import { templatePath } from "../../foundry/module";
import { parseHtml } from "../../foundry/road/log-writer";
import { roadProgress } from "../../foundry/road/notebook";
import type { LogChange } from "../../foundry/road/schema";
import { formatList, t } from "../../foundry/text/i18n";
import { formatDate, formatDistance } from "../../foundry/text/measures";
import { nameOf } from "../../foundry/text/names";
import type { Segment } from "../feature";

/** Each write sends the whole page, so a very long journey takes several. */
const DAYS_A_PAGE = 31;

const ROUTINE = /^(night-good|waited-|dusk|footsore|recovery-|foraged-nothing|milestone|path-)/;
/** The GM may yet overrule these on the card. */
const FROM_SAVES = /^(exhaustion-|lame|lingers|death-waits)/;

const isLogged = ({ code }: Note): boolean => !ROUTINE.test(code) && !FROM_SAVES.test(code);

function dayContext(voice: Voice, report: Report): object {
  const march = {
    distance: formatDistance(report.miles, voice.scale),
    grounds: report.grounds.map((ground) => groundText(voice.rules, ground)).join("; "),
    paces: formatList(Object.keys(report.hoursByPace).map((id) => nameOf(voice.rules, "paces", id))),
  };
  return {
    days: daysText(report),
    when: whenText(report),
    march: hasMarched(report) ? t("Road.Log.March", march) : "",
    notes: report.notes.filter(isLogged).map((note) => noteText(voice, note)),
  };
}

function pageName({ survey, before }: Segment, startHours: number): string {
  const { map } = survey.setting.way;
  const nameAt = (at: At | undefined): string => (map && at && namesAt(map, at)[0]) ?? "";
  const goal = before.place?.goals.at(-1);
  const [from, to] = [nameAt(before.place?.at), nameAt(goal)];
  return t(`Road.Log.Page.${from ? "from" : "on"}${to ? "To" : ""}`, { from, to, date: formatDate(startHours) });
}

/** A journey lasts until the party arrives or makes for somewhere else. A stay goes on the page before it. */
export function turnPage(segment: Segment): void {
  const { survey, before, events, reports } = segment;
  const road = roadProgress(survey.party.progress);
  const goal = String(before.place?.goals.at(-1) ?? "");
  const setOut = events.find((event) => event.type === "turn");
  const [first] = reports;
  if (!first) return;
  const { page } = road;
  const isFull = page && Math.abs(first.firstDay - page.firstDay) >= DAYS_A_PAGE;
  if (!page || isFull || (setOut && page.goal !== goal)) {
    const name = pageName(segment, setOut?.startHours ?? first.startHours);
    road.page = { id: foundry.utils.randomID(), name, firstDay: first.firstDay, goal };
  }
  if (road.page && events.some(({ type }) => type === "arrived")) road.page.goal = null;
}

/** What the players' cards tell, in short. null: nothing worth writing down. */
export async function logEntry({ survey, reports }: Segment, voice: Voice): Promise<LogChange["entry"]> {
  const told = reports.map(playersView);
  const days = (told.length > DAYS_A_PAGE ? dealCards(told).flat() : told)
    .filter((report) => hasMarched(report) || report.notes.some(isLogged))
    .map((report) => dayContext(voice, report));
  const { page } = roadProgress(survey.party.progress);
  if (!page || days.length === 0) return null;
  const rendered = await foundry.applications.handlebars.renderTemplate(templatePath("road/log-entry"), { days });
  // A journal turns @UUID[...] and [[1d6]] into links and rolls. An unseen joiner keeps a name like that as text.
  const html = rendered.trim().replace(/[@[]/g, "$&\u2060");
  const characters = parseHtml(html).textContent.length;
  return { id: foundry.utils.randomID(), pageId: page.id, pageName: page.name, html, characters };
}
