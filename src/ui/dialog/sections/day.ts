import { editParty } from "../../../commands/draft";
import { type Cells, cellsOn, presetCells, PRESETS, turnsOf } from "../../../engine/journey/day-plan";
import { lightAt, type Sky } from "../../../engine/journey/sky";
import { forcedDaysBehind, hasLapsed, LONG_REST_HOURS } from "../../../engine/journey/time";
import type { RuleSet } from "../../../engine/rules/schema";
import { EPSILON } from "../../../engine/rules/units";
import type { Plan } from "../../../foundry/store/party";
import { plural, t } from "../../../foundry/text/i18n";
import { formatDuration, formatMoment, formatTime } from "../../../foundry/text/measures";
import { nameOf, namesIn } from "../../../foundry/text/names";
import type { Section, View } from "../section";

const BREAK_HOURS = 4;

function cellsShown({ survey: { party }, order }: View): Cells {
  return cellsOn(party.choices.plan, party.progress.state.day.number + Number(order.campFirst));
}

/** Where the strip begins, and how much of it is behind the party. */
function stripOf({ survey, order, preview }: View): { startHours: number; doneHours: number; isNow: boolean } {
  const { day, clockHours } = survey.party.progress.state;
  const events = preview?.events ?? [];
  const firstTurn = events.findIndex(({ type }) => type === "turn");
  const departure = events
    .slice(0, Math.max(0, firstTurn))
    .findLast((event) => event.type === "night" || (event.type === "halt" && event.untilDawn));
  if (departure) return { startHours: departure.clockHours, doneHours: 0, isNow: departure.clockHours === clockHours };
  const doneHours = order.campFirst ? 0 : day.bookedHours;
  return { startHours: clockHours - doneHours, doneHours, isNow: true };
}

/** The lit part of a cell, as percentages of its width. */
function lightIn(sky: Sky, startHours: number, hours: number): { lightFrom: number; lightTo: number } {
  const { dark, untilHours } = lightAt(sky, startHours);
  const change = Math.round(100 * Math.min(1, (untilHours - startHours) / hours));
  return dark ? { lightFrom: change, lightTo: 100 } : { lightFrom: 0, lightTo: change };
}

/** What the party does with an hour in which it does not march. The clock counts the breaks after the travel. */
function pastimeAt(hour: number, marchEndsHour: number, hoursPerDay: number): string {
  if (hour < marchEndsHour) return "halt";
  if (hour >= hoursPerDay - LONG_REST_HOURS) return "sleep";
  return marchEndsHour > 0 && hour < marchEndsHour + BREAK_HOURS ? "breaks" : "free";
}

function speedClass(rules: RuleSet, paceId: string): string {
  const relative = (rules.paces[paceId]?.speed ?? 1) / (rules.paces[rules.defaultPace]?.speed ?? 1);
  return relative === 1 ? "steady" : relative > 1 ? "quick" : "slow";
}

function cellsContext(view: View, startHours: number, doneHours: number): object[] {
  const { rules, sky } = view.survey.setting;
  const cells = cellsShown(view);
  const marchEndsHour = (cells.findLastIndex((pace) => pace !== null) + 1) * rules.turnHours;
  let marchedHours = 0;
  return Array.from({ length: Math.floor(sky.hoursPerDay / rules.turnHours) }, (_, index) => {
    const hour = index * rules.turnHours;
    const pace = cells[index] ?? null;
    if (pace) marchedHours += rules.turnHours;
    const done = hour + rules.turnHours < doneHours + EPSILON;
    const pastime = pastimeAt(hour, marchEndsHour, sky.hoursPerDay);
    const time = formatTime(startHours + hour);
    return {
      index,
      time,
      label: t("Day.CellLabel", { time }),
      pace: pace ?? "",
      text: done ? t("Day.Done") : pace ? nameOf(rules, "paces", pace) : t(`Day.Pastime.${pastime}`),
      kind: done ? "done" : pace ? speedClass(rules, pace) : "idle",
      done,
      forced: !done && pace !== null && marchedHours > rules.forcedMarch.afterHours,
      nowPercent:
        !done && hour <= doneHours + EPSILON ? Math.round((100 * (doneHours - hour)) / rules.turnHours) : null,
      ...lightIn(sky, startHours + hour, rules.turnHours),
    };
  });
}

function statusText({ survey: { setting, party }, order }: View, startHours: number, isNow: boolean): string {
  const { state } = party.progress;
  const withToday = state.forcedDays + Math.sign(state.day.forcedSaves);
  const forcedDays = forcedDaysBehind(setting, { ...state, forcedDays: withToday });
  return [
    order.campFirst
      ? t("Day.AfterCamp", { moment: formatMoment(startHours) })
      : isNow
        ? formatMoment(state.clockHours)
        : t("Day.AtDawn", { moment: formatMoment(startHours) }),
    ...(state.day.marchedHours > 0 && !order.campFirst
      ? [t("Day.Marched", { hours: formatDuration(state.day.marchedHours) })]
      : []),
    ...(forcedDays > 0 ? [plural("Day.ForcedDays", forcedDays)] : []),
  ].join(" · ");
}

/** Each choice about the dark shows only where it matters. */
function darkChoices({ survey, preview }: View): object[] {
  const { plan, darknessWaived } = survey.party.choices;
  const events = preview?.events ?? [];
  const people = survey.rows.filter(({ travels, found }) => travels && found?.sheet.kind === "person");
  const allSeeInDark = people.every(({ found }) => found?.sheet.darkvision);
  const isDark = lightAt(survey.setting.sky, survey.party.progress.state.clockHours).dark;
  const goesInDark = events.some((event) => event.type === "turn" && event.stretches.some(({ dark }) => dark));
  const { state } = survey.party.progress;
  const { day } = state;
  const betweenDays = !day.open || day.camp !== null || hasLapsed(state);
  const benighted = isDark && !betweenDays && turnsOf(survey.setting.rules, plan.cells, day.bookedHours).length > 0;
  const meetsDusk = benighted || events.some(({ type }) => type === "dusk");
  return [
    { name: "setOutNow", text: "SetOutNow", checked: plan.setOutNow, matters: isDark && betweenDays },
    { name: "intoTheDark", text: "IntoTheDark", checked: plan.intoTheDark, matters: meetsDusk },
    {
      name: "darknessWaived",
      text: allSeeInDark ? "Darkvision" : "WaiveDarkness",
      checked: darknessWaived,
      matters: goesInDark,
    },
  ]
    .filter(({ matters, checked }) => matters || checked)
    .map(({ name, text, checked }) => ({ name, checked, label: t(`Day.${text}`) }));
}

function editPlan(change: Partial<Plan>): void {
  editParty(({ choices: { plan } }) => Object.assign(plan, change));
}

/** Setting the day by hand takes the place of any plan that was adopted. */
function setCells(cells: Cells): void {
  editPlan({ cells, itinerary: undefined });
}

/** Halts after the last march are left off, so that equal days compare equal. */
function withCell(cells: Cells, index: number, pace: string | null): Cells {
  const changed = Array.from({ length: Math.max(cells.length, index + 1) }, (_, at) =>
    at === index ? pace : (cells[at] ?? null),
  );
  return changed.slice(0, changed.findLastIndex((each) => each !== null) + 1);
}

function commonPace(cells: Cells): string | undefined {
  const [pace, ...others] = new Set(cells.filter((each) => each !== null));
  return others.length === 0 ? pace : undefined;
}

/** A march and a forced march differ in their hours, so going from one to the other keeps the pace. */
function presetFor(view: View, preset: (typeof PRESETS)[number]): Cells {
  const { rules } = view.survey.setting;
  const cells = presetCells(rules, preset);
  const pace = commonPace(cellsShown(view));
  return preset === "explore" || !pace || rules.paces[pace]?.searches ? cells : cells.map(() => pace);
}

export const daySection: Section = {
  id: "day",
  template: "dialog/day",
  context(view) {
    const { rules } = view.survey.setting;
    const cells = cellsShown(view);
    const { startHours, doneHours, isNow } = stripOf(view);
    return {
      status: statusText(view, startHours, isNow),
      presets: PRESETS.map((id) => ({
        id,
        label: t(`Day.Preset.${id}`),
        chosen: presetFor(view, id).join() === cells.join(),
      })),
      paces: namesIn(rules, "paces"),
      commonPace: commonPace(cells) ?? "",
      cells: cellsContext(view, startHours, doneHours),
      isNow,
      hourly: rules.turnHours < 3,
      darkChoices: darkChoices(view),
    };
  },
  actions: {
    preset(id, view) {
      const preset = PRESETS.find((each) => each === id);
      if (preset) setCells(presetFor(view, preset));
    },
  },
  edit({ name, id, value, checked }, view) {
    const { rules, sky } = view.survey.setting;
    const cells = cellsShown(view);
    if (name === "darknessWaived") editParty(({ choices }) => (choices.darknessWaived = checked));
    else if (name === "setOutNow" || name === "intoTheDark") editPlan({ [name]: checked });
    else if (name === "allPaces" && value !== "") {
      setCells((cells.length > 0 ? cells : presetCells(rules, "march")).map((pace) => pace && value));
    } else if (name === "cell") {
      setCells(withCell(cells, Number(id), value || null));
      // Giving a dark cell a pace is the GM's choice to march in the dark.
      const { dark } = lightAt(sky, stripOf(view).startHours + Number(id) * rules.turnHours);
      if (value !== "" && dark) editPlan({ intoTheDark: true });
    }
  },
};
