import { calendarDayAt } from "../../journey/sky";
import type { Work } from "../slices";
import { isOnTime } from "../tally";
import type { Course, Field, Runner } from "./field";
import type { Goal } from "./goals";
import { beats } from "./race";
import { type Choices, mixes, plainSchemes, type Scheme, tidy } from "./scheme";
import { vary } from "./variations";

const FIRST_TRIALS_TO_WIN = 8;
/** By the end, a win takes as many trials as this share of the work allows. */
const LAST_SHARE_TO_WIN = 1 / 12;
/** How often a scheme that lately came close is varied in the leader's place, which leads out of dead ends. */
const RIVALS_SHARE = 0.35;
const MAX_RIVALS = 20;

/** A journey so short that there are no more than this many schemes of whole days has them all tried, part way in. */
const MAX_SWEPT_SCHEMES = 2500;
const SWEEP_ALLOWANCE = 2;
const SWEEP_AT = 0.25;
const POLISH_AT = 0.8;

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
  const dayOf = (hours: number): number => calendarDayAt(departure.setting.sky, hours);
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
export function* contest(field: Field, { goal, entries, random, ...allowed }: Contest): Work<Runner | undefined> {
  const { choices, stakes } = field.course;
  const [byHours, maxDays] =
    goal === "safest" ? [stakes.deadlineHours, daysToDeadline(field.course)] : [stakes.neverHours, Infinity];
  const sweep = everyScheme(choices, maxDays);
  const tasks = allowed.tasks * (sweep.length > 0 ? SWEEP_ALLOWANCE : 1);
  const startTasks = field.tasks;
  const progress = (): number => (field.tasks - startTasks) / tasks;
  let rivals: Runner[] = [];
  let leader: Runner | undefined;

  /** Only a deadline makes it worth planning for days that are seldom reached. */
  const daysThatCount = ({ lastDay, meanLastDay }: Runner): number =>
    Math.min(maxDays, (goal === "safest" ? lastDay : Math.ceil(meanLastDay)) - choices.firstDay + 1);

  function trialsToWin(): number {
    const last = Math.max(FIRST_TRIALS_TO_WIN, (LAST_SHARE_TO_WIN * tasks) / field.tasksPerTrial);
    return Math.round(FIRST_TRIALS_TO_WIN * (last / FIRST_TRIALS_TO_WIN) ** Math.min(1, progress()));
  }

  function* challenge(scheme: Scheme, trials = trialsToWin()): Work<void> {
    const challenger = yield* field.enter(tidy(choices, { ...scheme, days: scheme.days.slice(0, maxDays) }));
    yield;
    if (challenger === leader || !isOnTime(challenger.lucky, byHours)) return;
    if (!leader || (yield* beats(field, challenger, { goal, leader, trials }))) leader = challenger;
    if (challenger !== leader && challenger.costs.length < trials / 4) return;
    rivals = [challenger, ...rivals.filter((rival) => rival !== challenger)].slice(0, MAX_RIVALS);
  }

  /** All on the same terms, for as long as the work allows. */
  function* tryAll(schemes: readonly Scheme[], until: number): Work<void> {
    const trials = trialsToWin();
    for (const scheme of schemes) if (!leader || progress() < until) yield* challenge(scheme, trials);
  }

  function* explore(until: number): Work<void> {
    while (progress() < until) {
      const rival = random() < RIVALS_SHARE ? rivals[Math.floor(random() * rivals.length)] : undefined;
      // Until something can meet the deadline, the search is for anything quicker.
      const parent = rival ?? leader ?? field.earliest;
      if (!parent) break;
      const dayCount = daysThatCount(parent);
      yield* challenge(vary({ choices, random, dayCount }, parent.scheme));
    }
  }

  /** Drops whatever the leader has picked up that does not earn its place. */
  function* polish(): Work<void> {
    for (const scheme of plainSchemes(choices)) yield* challenge(scheme);
    if (!leader) return;
    yield* challenge({ ...leader.scheme, days: leader.scheme.days.slice(0, daysThatCount(leader)) });
    for (let day = leader.scheme.days.length - 1; day >= 0 && progress() < 1; day--) {
      const days = leader.scheme.days.map((cells, at) => (at === day ? choices.usualDay : cells));
      yield* challenge({ ...leader.scheme, days });
    }
    yield* challenge({ ...leader.scheme, intoTheDark: false });
  }

  yield* tryAll(entries, SWEEP_AT);
  yield* explore(SWEEP_AT);
  yield* tryAll(sweep, POLISH_AT);
  yield* explore(POLISH_AT);
  yield* polish();
  return leader;
}
