import type { Outlook } from "../../engine/forecast/tally";
import { type Mishap, MISHAPS } from "../../engine/forecast/trial";
import type { Setting } from "../../engine/journey/play";
import { hoursPerDay } from "../../foundry/clock";
import { t } from "../../foundry/text/i18n";
import { formatDate, formatMoment, formatTime } from "../../foundry/text/measures";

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
  if (high === Infinity) return t("Forecast.SpreadOpen", { from: formatDate(low) });
  const format = formatDate(low) === formatDate(high) && high - low < hoursPerDay() ? formatTime : formatDate;
  const [from, to] = [format(low), format(high)];
  return from === to ? "" : t("Forecast.Spread", { from, to });
}

export function mishapLines(outlook: Outlook, isShown: (mishap: Mishap) => boolean = () => false): object[] {
  return MISHAPS.filter((id) => outlook.mishaps[id] > 0 || isShown(id)).map((id) => ({
    id,
    label: t(`Forecast.Mishap.${id}`),
    ...gauge(outlook.mishaps[id]),
  }));
}
