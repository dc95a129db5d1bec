import { expect, test } from "vitest";
import { chronicle, dealCards } from "../../src/engine/report/chronicle";
import { expedition, FORCED, MARCH } from "./support/journeys";

const cardsFor = (days) => dealCards(chronicle([], expedition().travel(days).events));
const daysOn = (cards) => cards.map((card) => card.map(({ firstDay, lastDay }) => `${firstDay}-${lastDay}`).join());

test("a run of quiet days shares a card, and an eventful day has its own", () => {
  const cards = cardsFor([MARCH, MARCH, MARCH, FORCED, MARCH]);
  expect(daysOn(cards)).toEqual(["1-3", "4-4", "5-5"]);
  expect(cards[0][0]).toMatchObject({ miles: 72, startHours: 6, endHours: 48 + 14, hoursByPace: { normal: 24 } });
});

test("a long eventful journey keeps every day, on a few cards", () => {
  const cards = cardsFor(new Array(40).fill(FORCED));
  expect([cards.length, cards.flat().length]).toEqual([6, 40]);
});

test("events give the same reports whether they come together or one by one", () => {
  const { events } = expedition().travel([FORCED, [], MARCH]);
  expect(events.reduce((reports, event) => chronicle(reports, [event]), [])).toEqual(chronicle([], events));
});
