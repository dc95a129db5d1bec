import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { expect, test } from "vitest";
import { lookAhead } from "../../../src/engine/forecast/look-ahead";
import { newJourney, newOrder } from "../../../src/engine/journey/order";
import { step } from "../../../src/engine/journey/step";
import { FORCED, MARCH, person, turns } from "../support/journeys";
import { departure, finish } from "./support";

const PLAYS = 1500;

/** A sheet under the 2024 rules, as the game system would prepare it at this level. */
function sheetAt({ id, speed, bonus, advantage = false, ...rest }, exhaustion) {
  const aptitude = { bonus: bonus - 2 * exhaustion, advantage, disadvantage: false };
  return person(id, {
    speedFeet: speed - 5 * exhaustion,
    exhaustion,
    aptitudes: { save: aptitude, survival: aptitude },
    ...rest,
  });
}

const PARTY = [
  { id: "Ada", speed: 30, bonus: 1, carrierId: "Horse" },
  { id: "Bram", speed: 35, bonus: 3, advantage: true },
  { id: "Horse", speed: 60, bonus: 1, kind: "animal", row: "horse-light", duty: "pack" },
];

/** Steps as the table does: real dice, and the sheets read again after every step. */
function playForReal({ setting, state }, order, dice) {
  const die = (faces) => uniformInt(dice, 1, faces);
  const answer = (travellers, roll) => {
    if (roll.kind === "dice") return { total: die(roll.faces), passed: true };
    const { bonus = 0, advantage } = travellers.find(({ id }) => id === roll.travellerId).aptitudes[roll.test] ?? {};
    const edge = Number(advantage || roll.edge === "advantage") - Number(roll.edge === "disadvantage");
    const total = bonus + (edge > 0 ? Math.max(die(20), die(20)) : edge < 0 ? Math.min(die(20), die(20)) : die(20));
    return { total, passed: total >= roll.dc };
  };
  const events = [];
  let position = { state, journey: newJourney(order), rolls: [] };
  while (position.rolls) {
    const travellers = PARTY.map((sheet, index) => sheetAt(sheet, position.state.members[index]?.exhaustion ?? 0));
    const answers = position.rolls.map((roll) => answer(travellers, roll));
    position = step({ ...setting, travellers }, position, answers);
    events.push(...position.events);
  }
  return { members: position.state.members, events };
}

test("real play with seeded dice comes out as forecast", { timeout: 120_000 }, () => {
  const given = departure({
    travellers: PARTY.map((sheet) => sheetAt(sheet, 0)),
    legs: [
      { miles: 45, ground: { terrain: "plains", path: "road" } },
      { miles: 12, ground: { terrain: "plains", path: "trackless" } },
    ],
    wilderness: { navigation: true, encounters: { wandering: 1, discovery: 1 } },
  });
  const order = newOrder([turns("fast", "normal", "normal"), FORCED, MARCH]);
  const forecast = finish(lookAhead(given, order, { deadlineHours: 24 + 18 }));
  const dice = mersenne(7);
  const plays = Array.from({ length: PLAYS }, () => playForReal(given, order, dice));
  const saw = (isIt) => (play) => play.events.some(isIt);

  const pairs = [
    [forecast.onTime, saw(({ type, clockHours }) => type === "arrived" && clockHours <= 24 + 18)],
    [forecast.mishaps.lame, saw(({ type }) => type === "lame")],
    [forecast.mishaps.lost, saw(({ type }) => type === "lost")],
    [forecast.mishaps.encounter, saw(({ kind }) => kind === "wandering")],
  ];
  for (const [chance] of pairs) expect(chance * (1 - chance)).toBeGreaterThan(0.05);
  for (const [index, { exhaustion }] of forecast.members.entries()) {
    pairs.push(...exhaustion.map((chance, level) => [chance, ({ members }) => members[index].exhaustion === level]));
  }
  for (const [chance, happened] of pairs) {
    const allowed = 3 * Math.sqrt((chance * (1 - chance)) / PLAYS) + forecast.margin;
    expect(Math.abs(plays.filter(happened).length / PLAYS - chance)).toBeLessThan(allowed);
  }
});
