import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { newJourney, newOrder } from "../../../src/engine/journey/order";
import { playThrough, uneventfully } from "../../../src/engine/journey/step";

/** Plays an order. `answer` may give a roll's total, or nothing to leave the roll uneventful. */
export function play(party, days, answer = () => undefined, choices = {}) {
  const rolls = [];
  party.play.journey = newJourney(newOrder(days, choices));
  party.play.events = [];
  playThrough(party.play, (roll) => {
    rolls.push(roll);
    const total = answer(roll);
    return total === undefined ? uneventfully(roll) : { total, passed: roll.kind !== "test" || total >= roll.dc };
  });
  const { events } = party.play;
  return { events, rolls, of: (type) => events.filter((event) => event.type === type) };
}

/** Answers from lists, by a die's faces or by a test's purpose. A list that has run out leaves the roll uneventful. */
export function scripted(lists) {
  const left = structuredClone(lists);
  return (roll) => left[roll.kind === "dice" ? `d${roll.faces}` : (roll.activity ?? roll.test)]?.shift();
}

export function seeded(seed) {
  const random = xoroshiro128plus(seed);
  return (roll) => uniformInt(random, 1, roll.kind === "dice" ? roll.faces : 20);
}
