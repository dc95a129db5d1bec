import type { RefusalFacts } from "../engine/refusal";
import { hasMarched, type Note, type Report, type Saves } from "../engine/report/report";
import { DARKNESS } from "../engine/rules/ground";
import type { RuleSet } from "../engine/rules/schema";
import type { Scale } from "../foundry/scale";
import { formatList, hasText, refusalText, t } from "../foundry/text/i18n";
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

export function noteText(voice: Voice, { code, facts, travellerId }: Note): string {
  if (typeof facts.refusal === "string") return t(`Note.${code}`, { reason: refusalText(facts.refusal, facts) });
  const told: RefusalFacts = Object.fromEntries(
    Object.entries(facts).map(([name, fact]) => [name, factText(voice, name, fact)]),
  );
  return t(`Note.${code}`, travellerId === undefined ? told : { ...told, name: travellerName(voice, travellerId) });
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

export function whenText(report: Report): string {
  const [from, to] = [formatDate(report.startHours), formatDate(report.endHours)];
  if (!hasMarched(report)) return to;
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
    notes: report.notes.map((note) => ({ code: note.code, quiet: note.quiet, text: noteText(voice, note) })),
  };
}
