import type { Outlook } from "../../engine/forecast/tally";
import { type Departure, type Mishap, MISHAPS } from "../../engine/forecast/trial";
import { type Cells, cellsOn, type DayPlan, turnsOf } from "../../engine/journey/day-plan";
import type { Setting } from "../../engine/journey/play";
import { lightAt, nextDawnHours } from "../../engine/journey/sky";
import { t } from "../../foundry/text/i18n";
import { formatDate, formatDuration, formatMoment } from "../../foundry/text/measures";
import { nameOf } from "../../foundry/text/names";

const MAX_DAY_LINES = 8;

/** To the whole point, but never rounded into a certainty. */
export function formatChance(chance: number): string {
  const percent = Math.round(100 * chance);
  if (percent === 0 && chance > 0) return t("Forecast.Chance.Under");
  if (percent === 100 && chance < 1 - Number.EPSILON) return t("Forecast.Chance.Over");
  return t("Forecast.Chance.Percent", { percent });
}

/** A chance as a chart's size and as its text. */
export function gauge(chance: number): { percent: number; text: string } {
  return { percent: Math.round(100 * chance), text: formatChance(chance) };
}

export function formatDay({ sky }: Setting, day: number): string {
  return formatDate((day + 0.5) * sky.hoursPerDay);
}

export function formatDays(setting: Setting, first: number, last: number): string {
  const [from, to] = [formatDay(setting, first), formatDay(setting, last)];
  return first === last ? from : t("Forecast.Range", { from, to });
}

export function arrivalText({ arrivalHours: { likely } }: Outlook): string {
  return likely < Infinity ? formatMoment(likely) : t("Forecast.Unlikely");
}

/** Nothing where the arrival is as good as certain. */
export function spreadText({ arrivalHours: { low, high } }: Outlook): string {
  if (low === Infinity) return "";
  const from = formatMoment(low);
  if (high === Infinity) return t("Forecast.SpreadOpen", { from });
  const to = formatMoment(high);
  return from === to ? "" : t("Forecast.Spread", { from, to });
}

export function mishapLines(outlook: Outlook, isShown: (mishap: Mishap) => boolean = () => false): object[] {
  return MISHAPS.filter((id) => outlook.mishaps[id] > 0 || isShown(id)).map((id) => ({
    id,
    label: t(`Forecast.Mishap.${id}`),
    ...gauge(outlook.mishaps[id]),
  }));
}

function dayText({ rules }: Setting, cells: Cells, bookedHours: number): string {
  const spells: { pace: string | null; hours: number }[] = [];
  for (const { pace, hours } of turnsOf(rules, cells, bookedHours)) {
    const last = spells.at(-1);
    if (last?.pace === pace) last.hours += hours;
    else spells.push({ pace, hours });
  }
  if (spells.length === 0) return t(bookedHours > 0 ? "Forecast.Camp" : "Forecast.Rest");
  return spells
    .map(({ pace, hours }) => {
      const name = pace === null ? t("Forecast.Halt") : nameOf(rules, "paces", pace);
      return t("Forecast.Spell", { pace: name, hours: formatDuration(hours) });
    })
    .join(", ");
}

/** The days of a plan from travel day `firstDay` to `lastDay`, a run of like days on one line. */
export function dayLines({ setting, state }: Departure, plan: DayPlan, firstDay: number, lastDay: number): object[] {
  const { rules, sky } = setting;
  const waits =
    firstDay > state.day.number || (!state.day.open && !plan.setOutNow && lightAt(sky, state.clockHours).dark);
  const firstDate = Math.floor((waits ? nextDawnHours(sky, state.clockHours) : state.clockHours) / sky.hoursPerDay);
  const runs: { first: number; last: number; text: string; forced: boolean }[] = [];
  for (let day = firstDay; day <= lastDay; day++) {
    const cells = cellsOn(plan, day);
    const text = dayText(setting, cells, day === state.day.number ? state.day.bookedHours : 0);
    const forced = cells.filter((pace) => pace !== null).length * rules.turnHours > rules.forcedMarch.afterHours;
    const [run, date] = [runs.at(-1), firstDate + day - firstDay];
    if (run?.text === text) run.last = date;
    else runs.push({ first: date, last: date, text, forced });
  }
  const lines = runs
    .slice(0, MAX_DAY_LINES)
    .map(({ first, last, ...line }) => ({ dates: formatDays(setting, first, last), ...line }));
  return runs.length > MAX_DAY_LINES ? [...lines, { text: t("Sum.AndSoOn") }] : lines;
}
