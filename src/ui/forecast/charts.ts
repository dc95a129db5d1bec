import type { Survey } from "../../commands/feature";
import { SETTLED_MARGIN } from "../../engine/forecast/look-ahead";
import type { Outlook } from "../../engine/forecast/tally";
import type { Mishap } from "../../engine/forecast/trial";
import type { Setting } from "../../engine/journey/play";
import { formatList, formatNumber, plural, t } from "../../foundry/text/i18n";
import { formatDistance } from "../../foundry/text/measures";
import { arrivalText, formatChance, formatDay, gauge, mishapLines, spreadText } from "./wording";

const MAX_COLUMNS = 6;
/** The last stragglers share a column, so that they do not stretch the chart. */
const TAIL_CHANCE = 0.03;

/** A column for each day, or for each few days of a long spread. */
function arrivalColumns(setting: Setting, { arrivalDays }: Outlook): object[] {
  const chanceFrom = (first: number, last = Infinity): number =>
    arrivalDays.reduce((sum, { day, chance }) => sum + (day >= first && day <= last ? chance : 0), 0);
  const firstDay = arrivalDays[0]?.day ?? 0;
  const lastDay = arrivalDays.find(({ day }) => chanceFrom(day + 1) < TAIL_CHANCE)?.day ?? -1;
  const width = Math.ceil((lastDay - firstDay + 1) / MAX_COLUMNS);
  const columns: { label: string; chance: number }[] = [];
  let day = firstDay;
  for (; day <= lastDay; day += width) {
    const label = width > 1 ? t("Forecast.From", { date: formatDay(setting, day) }) : formatDay(setting, day);
    columns.push({ label, chance: chanceFrom(day, day + width - 1) });
  }
  if (chanceFrom(day) > 0) columns.push({ label: t("Forecast.Later"), chance: chanceFrom(day) });
  const never = 1 - chanceFrom(firstDay);
  if (never > 1e-9) columns.push({ label: t("Forecast.Never"), chance: never });
  const tallest = Math.max(...columns.map(({ chance }) => chance));
  // One column is no chart, and the summary has said it.
  return columns.length < 2
    ? []
    : columns.map(({ label, chance }) => ({ label, text: formatChance(chance), height: chance / tallest }));
}

/** Those who can tire, with a column for each level that any of them may end at. */
function exhaustionTable({ travellers, track }: Setting, { members }: Outlook): object | null {
  const rows = members.filter((_, index) => travellers[index]?.kind !== "vehicle" && !travellers[index]?.immune);
  const highest = Math.max(0, ...rows.map(({ exhaustion }) => exhaustion.findLastIndex((chance) => chance > 0)));
  if (highest === 0) return null;
  const kills = (level: number): boolean => track.deadly && level === track.levels.length - 1;
  return {
    levels: Array.from({ length: highest + 1 }, (_, level) =>
      t(level === 0 ? "Forecast.Fresh" : kills(level) ? "Forecast.Deadly" : "Forecast.Level", { level }),
    ),
    rows: rows.map(({ name, exhaustion }) => ({
      name,
      cells: exhaustion.slice(0, highest + 1).map((chance) => ({ ...gauge(chance), nil: chance === 0 })),
    })),
  };
}

function isInPlay({ travellers, wilderness = {} }: Setting, mishap: Mishap): boolean {
  const inPlay: Record<Mishap, unknown> = {
    exhaustion: true,
    lame: travellers.some(({ carrierId, duty }) => carrierId !== undefined || duty === "hitched"),
    lost: wilderness.navigation,
    encounter: wilderness.encounters,
    hunger: wilderness.supplies,
    thirst: wilderness.supplies?.countsWater,
    death: false,
  };
  return Boolean(inPlay[mishap]);
}

function unknowns({ travellers, wilderness }: Setting): string[] {
  const unread = travellers.filter(({ kind, immune, aptitudes }) => kind !== "vehicle" && !immune && !aptitudes.save);
  return [
    t("Forecast.Unknown.features"),
    ...(wilderness?.encounters ? [t("Forecast.Unknown.encounters")] : []),
    t("Forecast.Unknown.orders"),
    ...(unread.length > 0 ? [t("Forecast.Unknown.saves", { names: formatList(unread.map(({ name }) => name)) })] : []),
  ];
}

function distanceText({ scale }: Survey, { miles: { low, high } }: Outlook): string {
  const [from, to] = [formatDistance(low, scale), formatDistance(high, scale)];
  return from === to ? "" : t("Forecast.Spread", { from, to });
}

export function chartsContext(survey: Survey, outlook: Outlook, toDestination: boolean): object {
  const { setting } = survey;
  const points = Math.ceil(Math.max(outlook.margin, SETTLED_MARGIN) * 100);
  return {
    spread: toDestination ? spreadText(outlook) || arrivalText(outlook) : distanceText(survey, outlook),
    spreadTitle: t(toDestination ? "Forecast.Arrival" : "Forecast.Distance"),
    arrival: toDestination ? arrivalColumns(setting, outlook) : [],
    exhaustionTitle: t(toDestination ? "Forecast.ExhaustionOnArrival" : "Forecast.ExhaustionAfter"),
    exhaustion: exhaustionTable(setting, outlook),
    mishaps: mishapLines(outlook, (mishap) => isInPlay(setting, mishap)),
    basis: plural("Forecast.Basis", points, { trials: formatNumber(outlook.trials) }),
    unknowns: unknowns(setting),
  };
}
