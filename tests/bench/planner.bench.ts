import { hardJourney, shortfalls } from "../engine/forecast/every-plan";

const JOURNEYS = 20;
/** The planner's constants were chosen on seeds below 200, and the tests use those below 2,000. */
const FIRST_SEED = 10_000;

/** The planner's choices against the exact odds of every plan, on journeys of one walker and about two days. */
export default async function () {
  const results = Array.from({ length: JOURNEYS }, (_, index) => shortfalls(hardJourney(FIRST_SEED + 100 * index, 1)));
  const worst = (figure) => Math.max(0, ...results.map((result) => result[figure]));
  const name = (what) => `Planner against every plan, worst of ${JOURNEYS}: ${what}`;
  return [
    { name: name("on-time chance lost"), value: 100 * worst("chance"), unit: "points", target: { max: 2 } },
    { name: name("exhaustion over the least"), value: worst("easiestLevels"), unit: "levels", target: { max: 0.05 } },
    {
      name: name("exhaustion over the least of plans as sure to be on time"),
      value: worst("safestLevels"),
      unit: "levels",
      target: { max: 0.05 },
    },
  ];
}
