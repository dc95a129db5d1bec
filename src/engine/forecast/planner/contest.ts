import type { Work } from "../slices";
import { isOnTime } from "../tally";
import { type Course, type Field, type Runner, workOf } from "./field";
import type { Goal } from "./goals";
import { beats } from "./race";
import { type Choices, mixes, type Scheme, tidy } from "./scheme";
import { vary } from "./variations";

const FIRST_TRIALS_TO_WIN = 8;
/** By the end, a win takes as many trials as this share of the work allows. */
const LAST_SHARE_TO_WIN = 1 / 14;
/** How often a scheme that lately came close is varied in the leader's place, which leads out of dead ends. */
const RIVALS_SHARE = 0.35;
const MAX_RIVALS = 20;

/** A journey so short that there are no more than this many schemes of whole days has them all tried, part way in. */
const MAX_SWEPT_SCHEMES = 2500;
const SWEEP_AT = 0.4;

export interface Contest {
  goal: Goal;
  entries: readonly Scheme[];
  random: () => number;
  /** The work allowed. */
  tasks: number;
}

/** Days past the deadline cannot help to meet it. They stay ordinary marches. */
function daysToDeadline({ routes: [departure], stakes }: Course): number {
  if (!departure) return 0;
  const dayOf = (hours: number): number => Math.floor(hours / departure.setting.sky.hoursPerDay);
  return Math.max(1, dayOf(stakes.deadlineHours) - dayOf(departure.state.clockHours) + 1);
}

function everyScheme({ routes, shapes }: Choices, dayCount: number): Scheme[] {
  if (routes * shapes.length ** dayCount > MAX_SWEPT_SCHEMES) return [];
  return mixes(shapes, dayCount).flatMap((days) =>
    Array.from({ length: routes }, (_, route) => ({ route, days, intoTheDark: true, setOutNow: false })),
  );
}

/**
 * Finds the best scheme for a goal by racing variations of the leader against it. A win takes few trials at first, so
 * that many schemes are tried, and ever more toward the end, so that close rivals are told apart. There is no winner
 * where nothing arrives in time, even with the best of luck.
 */
export function* contest(field: Field, { goal, entries, random, tasks }: Contest): Work<Runner | undefined> {
  const { choices, stakes } = field.course;
  const [byHours, maxDays] =
    goal === "safest" ? [stakes.deadlineHours, daysToDeadline(field.course)] : [stakes.neverHours, Infinity];
  const startTasks = field.tasks;
  const progress = (): number => (field.tasks - startTasks) / tasks;
  let rivals: Runner[] = [];
  let leader: Runner | undefined;

  function* challenge(scheme: Scheme): Work<void> {
    const challenger = yield* field.enter(tidy(choices, { ...scheme, days: scheme.days.slice(0, maxDays) }));
    yield;
    if (challenger === leader || !isOnTime(challenger.lucky, byHours)) return;
    const lastTrials = Math.max(FIRST_TRIALS_TO_WIN, (LAST_SHARE_TO_WIN * tasks) / workOf(challenger.lucky));
    const trials = Math.round(FIRST_TRIALS_TO_WIN * (lastTrials / FIRST_TRIALS_TO_WIN) ** Math.min(1, progress()));
    if (!leader || (yield* beats(field, challenger, { goal, leader, trials }))) leader = challenger;
    if (challenger !== leader && challenger.costs.length < trials / 4) return;
    rivals = [challenger, ...rivals.filter((rival) => rival !== challenger)].slice(0, MAX_RIVALS);
  }

  function* explore(until: number): Work<void> {
    while (progress() < until) {
      const rival = random() < RIVALS_SHARE ? rivals[Math.floor(random() * rivals.length)] : undefined;
      // Until something can meet the deadline, the search is for anything quicker.
      const parent = rival ?? leader ?? field.earliest;
      if (!parent) break;
      const dayCount = Math.min(maxDays, parent.lastDay - choices.firstDay + 1);
      yield* challenge(vary({ choices, random, dayCount }, parent.scheme));
    }
  }

  for (const scheme of entries) yield* challenge(scheme);
  yield* explore(SWEEP_AT);
  for (const scheme of everyScheme(choices, maxDays)) yield* challenge(scheme);
  yield* explore(1);
  return leader;
}
