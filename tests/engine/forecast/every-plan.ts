import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { wholeWay } from "../../../src/engine/forecast/planner/scheme";
import { advise } from "../../../src/engine/forecast/planner/search";
import { newJourney } from "../../../src/engine/journey/order";
import { newPlay } from "../../../src/engine/journey/play";
import { playTask, rollsNeeded, uneventfully } from "../../../src/engine/journey/step";
import { FIFTH_EDITION_EXHAUSTION, speedAtLevel } from "../../../src/engine/rules/exhaustion";
import { basePlan, departure, finish, saver } from "./support";

/** A small journey made up from a seed: a few walkers, two days or so, and a deadline that takes some effort. */
function smallJourney(seed, maxWalkers) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between = (min, max) => uniformInt(generator, min, max);
  const oneOf = (...items) => items[between(0, items.length - 1)];
  const rules = oneOf("watches", "watches", "strides");
  const edition = oneOf("2014", "2024");
  const track = FIFTH_EDITION_EXHAUSTION[edition];
  const walkers = Array.from({ length: between(1, maxWalkers) }, () => ({
    save: between(-1, 5),
    exhaustion: oneOf(0, 0, 0, 1, 2),
  }));
  const travellers = walkers.map(({ save, exhaustion }, index) => {
    const restedSpeedFeet = oneOf(25, 30, 30, 35);
    const speedFeet = speedAtLevel(track, restedSpeedFeet, 0, exhaustion);
    const bonus = save - (edition === "2024" ? 2 * exhaustion : 0);
    return saver(String(index), bonus, { exhaustion, speedFeet, restedSpeedFeet });
  });
  const hour = oneOf(6, 6, 9, 13);
  const miles = rules === "watches" ? between(34, 66) : between(85, 120);
  const route = (miles, terrain) =>
    departure({ rules, track, travellers, hour, miles, ground: { terrain, path: "road" } });
  const routes = [route(miles, "plains"), ...oneOf([], [route(Math.round(miles * 0.78), "hills")])];
  return { edition, walkers, routes, base: basePlan(routes[0].setting.rules), deadlineHours: 24 + oneOf(14, 18) };
}

function sequences(cells, length) {
  return length === 0 ? [[]] : sequences(cells, length - 1).flatMap((start) => cells.map((cell) => [...start, cell]));
}

/** Every day of up to 16 hours: by the watch, any mix of paces, with halts that break a fast run; by the hour, a rest or any long day at one pace. */
function everyDay(rules) {
  if (rules.turnHours > 1) {
    const days = [0, 1, 2, 3, 4].flatMap((turns) => sequences(["normal", "fast", null], turns));
    return days.filter((day) =>
      day.every((cell, turn) => cell ?? (day[turn - 1] === "fast" && day[turn + 1] === "fast")),
    );
  }
  const lengths = [8, 9, 10, 11, 12, 13, 14, 15, 16];
  return [[], ...["walk", "hurry", "rush"].flatMap((pace) => lengths.map((hours) => Array(hours).fill(pace)))];
}

function everyAnswer({ edition, walkers }, play, rolls) {
  return rolls.reduce(
    (branches, roll) => {
      let faces = Array.from({ length: roll.faces }, (_, face) => [{ total: face + 1, passed: true }, 1 / roll.faces]);
      if (roll.kind === "test") {
        const level = play.party[roll.travellerId].member.exhaustion;
        const isSave = roll.test === "save";
        const { save, exhaustion } = walkers[roll.travellerId];
        // The sheets give no bonus for checks, at whatever level they stand.
        const bonus = (isSave ? save : edition === "2024" ? 2 * exhaustion : 0) - (edition === "2024" ? 2 * level : 0);
        const once = Math.min(1, Math.max(0, (21 - roll.dc + bonus) / 20));
        const hampered = edition === "2014" && level >= (isSave ? 3 : 1) && (isSave || level !== exhaustion);
        const pass = hampered ? once ** 2 : once;
        faces = [
          [uneventfully(roll), pass],
          [{ total: 0, passed: false }, 1 - pass],
        ].filter(([, chance]) => chance > 0);
      }
      return branches.flatMap(([answers, chance]) => faces.map(([face, of]) => [[...answers, face], chance * of]));
    },
    [[[], 1]],
  );
}

/** Follows every fall of the dice, with no sampling. `known` holds what is already worked out for this route. */
function exactFrom(journey, play, known) {
  let rolls = rollsNeeded(play);
  for (; rolls?.length === 0; rolls = rollsNeeded(play)) playTask(play, []);
  const { state, setting, events } = play;
  if (!rolls) {
    const levels = state.members.map(({ exhaustion, excessLevels }) => Math.min(6, exhaustion + excessLevels));
    const died = events.some(({ type }) => type === "death-waits");
    return {
      onTime: Number(!died && state.legs.length === 0 && state.clockHours < journey.deadlineHours + 1e-6),
      level: levels.reduce((sum, level) => sum + level) / levels.length,
      death: Number(died),
    };
  }
  const { order, ...progress } = play.journey;
  const saved = JSON.stringify([state, progress]);
  const key = saved + JSON.stringify([order.stopAtDusk, order.days.slice(progress.daysBegun)]);
  if (known.has(key)) return known.get(key);
  const sum = { onTime: 0, level: 0, death: 0 };
  for (const [answers, chance] of everyAnswer(journey, play, rolls)) {
    const [state, progress] = JSON.parse(saved);
    const party = state.members.map((member, index) => ({ member, traveller: setting.travellers[index] }));
    const branch = { ...play, state, party, journey: { ...progress, order }, events: [], formation: null };
    playTask(branch, answers);
    const odds = exactFrom(journey, branch, known);
    for (const figure in sum) sum[figure] += chance * odds[figure];
  }
  known.set(key, sum);
  return sum;
}

/** The exact odds of any plan along one of the journey's routes. */
function judgeOf(journey) {
  const settings = journey.routes.map(({ setting }) => ({ ...setting, unattended: true }));
  const known = settings.map(() => new Map());
  return ({ route, plan }) => {
    const start = journey.routes[route];
    const play = newPlay(settings[route], structuredClone(start.state), newJourney(wholeWay(start, plan)));
    return exactFrom(journey, play, known[route]);
  };
}

/** The odds of each route with each first day, and each second day that ends by the deadline. */
function tryEveryPlan(journey, judge) {
  const { rules } = journey.routes[0].setting;
  const days = everyDay(rules);
  const secondDays = days.filter((cells) => 24 + 6 + cells.length * rules.turnHours <= journey.deadlineHours);
  const pairs = days.flatMap((first) => secondDays.map((second) => [first, second]));
  return journey.routes.flatMap((_, route) =>
    pairs.map((days) =>
      judge({ route, plan: { ...journey.base, intoTheDark: true, itinerary: { firstDay: 1, days } } }),
    ),
  );
}

/** The first journey from this seed on where ordinary marches are late and some plan may not be. */
export function hardJourney(firstSeed, maxWalkers) {
  for (let seed = firstSeed; ; seed++) {
    const journey = smallJourney(seed, maxWalkers);
    const judge = judgeOf(journey);
    if (judge({ route: 0, plan: journey.base }).onTime > 0) continue;
    const all = tryEveryPlan(journey, judge);
    if (all.some(({ onTime }) => onTime > 0.05)) return { journey, judge, all };
  }
}

/** How far the planner's choices fall short of the best plans. Below 0, it found a better one than any tried here. */
export function shortfalls({ journey, judge, all }) {
  const { proposals } = finish(advise(journey));
  const [easiest, safest] = ["easiest", "safest"].map((goal) => {
    const proposal = proposals.find(({ goals }) => goals.includes(goal));
    return proposal && judge(proposal);
  });
  const leastLevel = (plans) => Math.min(...plans.map(({ level }) => level));
  const asSure = safest ? all.filter(({ onTime }) => onTime >= safest.onTime - 1e-9) : [];
  const bestChance = Math.max(...all.map(({ onTime }) => onTime));
  return {
    chance: bestChance - (safest?.onTime ?? 0),
    easiestLevels: easiest.level - leastLevel(all),
    safestLevels: asSure.length > 0 ? safest.level - leastLevel(asSure) : 0,
  };
}
