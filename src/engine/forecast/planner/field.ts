import type { DayPlan } from "../../journey/day-plan";
import type { Order } from "../../journey/order";
import { answerBy, luckily } from "../answers";
import { Batch, seededRandom, TRIALS_PER_BATCH } from "../luck";
import type { Work } from "../slices";
import { type Departure, playTrial, type Trial } from "../trial";
import { type Costs, costsOf, type Stakes } from "./goals";
import { type Choices, fussOf, planOf, type Scheme, wholeWay } from "./scheme";

/** Not the forecast's, so that the figures shown for a plan owe nothing to the luck that it won by. */
const SEED = 2;
/** Setting a trial up takes about as long as this many tasks. */
const TASKS_PER_TRIAL = 4;

function workOf({ tasks }: Trial): number {
  return tasks + TASKS_PER_TRIAL;
}

/** A scheme, and how it has done so far. */
export interface Runner {
  scheme: Scheme;
  departure: Departure;
  order: Order;
  /** With the best of luck. */
  lucky: Trial;
  /** No die is rolled, so every trial is the lucky one. */
  certain: boolean;
  fuss: number;
  /** Each runner's nth trial has the same luck, so that the differences between them are their own. */
  costs: Costs[];
  /** The latest travel day that any trial reached. */
  lastDay: number;
  /** The travel day on which a trial ends, on average. */
  meanLastDay: number;
}

export interface Course {
  routes: readonly Departure[];
  base: DayPlan;
  choices: Choices;
  stakes: Stakes;
  maxDays: number;
}

/** Every scheme that has been tried, and the work that has gone into them. */
export class Field {
  readonly runners = new Map<string, Runner>();
  /** The runner that arrives first with the best of luck. */
  earliest: Runner | undefined;
  tasks = 0;
  /** The work of a trial, averaged over the latest. With bad luck it is far more than with none. */
  tasksPerTrial = Infinity;
  readonly course: Course;
  readonly #random = seededRandom(SEED);
  readonly #batches: Batch[] = [];

  constructor(course: Course) {
    this.course = course;
  }

  *enter(scheme: Scheme): Work<Runner> {
    const { routes, base, choices, maxDays } = this.course;
    const key = JSON.stringify([scheme.route, scheme.days, scheme.intoTheDark, scheme.setOutNow]);
    this.tasks += TASKS_PER_TRIAL * (2 + scheme.days.length);
    const known = this.runners.get(key);
    if (known) return known;

    const departure = routes[scheme.route];
    if (!departure) throw new RangeError(`There is no route ${scheme.route}.`);
    const order = wholeWay(departure, planOf(choices, base, scheme), maxDays);
    let rolls = 0;
    const lucky = yield* playTrial(departure, order, (roll, play) => {
      rolls++;
      return luckily(roll, play);
    });
    this.tasks += workOf(lucky);
    if (this.tasksPerTrial === Infinity) this.tasksPerTrial = workOf(lucky);
    const { lastDay } = lucky;
    const fuss = fussOf(choices, scheme);
    const runner = {
      scheme,
      departure,
      order,
      lucky,
      certain: rolls === 0,
      fuss,
      costs: [],
      lastDay,
      meanLastDay: lastDay,
    };
    this.runners.set(key, runner);
    if (lucky.arrivalHours < (this.earliest?.lucky.arrivalHours ?? Infinity)) this.earliest = runner;
    return runner;
  }

  /** Plays on until the runner has had this many trials. */
  *run(runner: Runner, trials: number): Work<void> {
    const { departure, order, costs } = runner;
    while (costs.length < trials) {
      let trial = runner.lucky;
      if (!runner.certain) {
        const batch = (this.#batches[Math.floor(costs.length / TRIALS_PER_BATCH)] ??= new Batch(this.#random));
        const luck = batch.luckOf(costs.length % TRIALS_PER_BATCH);
        trial = yield* playTrial(departure, order, (roll, play) => answerBy(luck, play, roll));
        this.tasks += workOf(trial);
        this.tasksPerTrial += (workOf(trial) - this.tasksPerTrial) / 50;
        runner.lastDay = Math.max(runner.lastDay, trial.lastDay);
        runner.meanLastDay += (trial.lastDay - runner.meanLastDay) / (costs.length + 1);
        yield;
      }
      costs.push((runner.certain && costs[0]) || costsOf(trial, this.course.stakes, runner.fuss));
    }
  }
}
