import { gatherNotes } from "../engine/report/gather";
import { hasMarched, type Note, type Report, type Saves } from "../engine/report/report";
import { DARKNESS } from "../engine/rules/ground";
import type { RuleSet } from "../engine/rules/schema";
import { hoursPerDay } from "../foundry/clock";
import type { Scale } from "../foundry/scale";
import { formatList, formatNumber, hasText, refusalText, t } from "../foundry/text/i18n";
import { formatCells, formatDate, formatDistance, formatDuration, formatTime } from "../foundry/text/measures";
import { nameOf } from "../foundry/text/names";
import { paceEffects } from "./pace-effects";

/** What it takes to put a report into words. */
export interface Voice {
  rules: RuleSet;
  scale: Scale;
  partyName: string;
  /** Travellers' names by id. */
  names: ReadonlyMap<string, string>;
  hidesTracks?: boolean;
}

function factText({ rules, scale }: Voice, name: string, fact: string | number): string | number {
  if (typeof fact === "number") {
    if (name === "atHours") return formatTime(fact);
    if (name === "amount") return formatNumber(fact);
    if (/miles$/i.test(name)) return formatDistance(fact, scale);
    return /hours$/i.test(name) ? formatDuration(fact) : fact;
  }
  const tables = { pace: "paces", terrain: "terrains", path: "paths", condition: "conditions" } as const;
  const table = Object.entries(tables).find(([key]) => key === name)?.[1];
  return table ? nameOf(rules, table, fact) : fact;
}

export function travellerName({ names }: Voice, travellerId: string): string {
  return names.get(travellerId) ?? t("Party.Someone");
}

/** `alsoOf` are the other travellers of whom the same is told. */
export function noteText(voice: Voice, { code, facts, travellerId }: Note, alsoOf: readonly string[] = []): string {
  if (typeof facts.refusal === "string") return t(`Note.${code}`, { reason: refusalText(facts.refusal, facts) });
  const told = Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, factText(voice, name, fact)]));
  if (travellerId !== undefined) told.name = formatList([travellerId, ...alsoOf].map((id) => travellerName(voice, id)));
  return t(`Note.${code}`, told);
}

export function savesTitle({ cause, dc }: Pick<Saves, "cause" | "dc">): string {
  return t(`Saves.${cause}`, { dc });
}

export function groundText(rules: RuleSet, { terrain, path }: { terrain: string; path: string }): string {
  return t("Card.Ground", { terrain: nameOf(rules, "terrains", terrain), path: nameOf(rules, "paths", path) });
}

export function daysText({ firstDay, lastDay }: Report): string {
  return firstDay === lastDay ? t("Card.Day", { day: firstDay }) : t("Card.Days", { firstDay, lastDay });
}

/** A night belongs to the day before it, although it ends on the next date. */
function datesOfStay({ firstDay, lastDay, endHours, notes }: Report): string {
  const nightHours = notes.some(({ code }) => code.startsWith("night-")) ? hoursPerDay() / 2 : 0;
  const dateOf = (day: number): string => formatDate(endHours - nightHours - (lastDay - day) * hoursPerDay());
  return firstDay === lastDay ? dateOf(lastDay) : t("Card.DateRange", { from: dateOf(firstDay), to: dateOf(lastDay) });
}

export function whenText(report: Report): string {
  if (!hasMarched(report)) return datesOfStay(report);
  const [from, to] = [formatDate(report.startHours), formatDate(report.endHours)];
  const times = { fromTime: formatTime(report.startHours), toTime: formatTime(report.endHours) };
  return t(from === to ? "Card.Hours" : "Card.Dates", { from, to, ...times });
}

function marchContext(voice: Voice, report: Report): object {
  const { rules, scale } = voice;
  const conditions = report.conditions.map((id) => nameOf(rules, "conditions", id));
  const darknessSlows = (rules.conditions[DARKNESS]?.factor ?? 1) < 1;
  if (report.darkHours > 0 && darknessSlows)
    conditions.push(t("Card.Darkness", { hours: formatDuration(report.darkHours) }));
  return {
    distance: formatDistance(report.miles, scale),
    cells: formatCells(report.miles, scale),
    grounds: report.grounds.map((ground) => ({
      name: groundText(rules, ground),
      distance: report.grounds.length > 1 ? formatDistance(ground.miles, scale) : "",
    })),
    conditions: conditions.length > 0 ? t("Card.SlowedBy", { conditions: formatList(conditions) }) : "",
    paces: Object.entries(report.hoursByPace).map(([id, hours]) => ({
      name: nameOf(rules, "paces", id),
      duration: formatDuration(hours),
      colour: hasText(`PaceColour.${id}`) ? t(`PaceColour.${id}`) : "",
      effects: paceEffects(rules, id, voice.hidesTracks ?? false),
    })),
  };
}

export function reportContext(voice: Voice, report: Report): object {
  return {
    days: daysText(report),
    when: whenText(report),
    march: hasMarched(report) ? marchContext(voice, report) : null,
    saves: report.saves
      .filter(({ results }) => results.length > 0)
      .map((saves) => ({
        title: savesTitle(saves),
        results: saves.results.map((result) => ({ ...result, name: travellerName(voice, result.travellerId) })),
      })),
    notes: gatherNotes(report.notes).map(({ note, alsoOf }) => ({
      code: note.code,
      quiet: note.quiet,
      text: noteText(voice, note, alsoOf),
    })),
  };
}
