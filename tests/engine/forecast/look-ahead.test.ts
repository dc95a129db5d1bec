import { describe, expect, test } from "vitest";
import { lookAhead } from "../../../src/engine/forecast/look-ahead";
import { MAX_JOURNEY_DAYS, newOrder } from "../../../src/engine/journey/order";
import { FIFTH_EDITION_EXHAUSTION } from "../../../src/engine/rules/exhaustion";
import { animal, FORCED, MARCH, person, turns } from "../support/journeys";
import { departure, finish, saver } from "./support";

const outlookOf = (options, order, question) => finish(lookAhead(departure(options), order, question));
const untilThere = (...days) => newOrder(days, { dayCount: MAX_JOURNEY_DAYS });

describe("looking ahead", { timeout: 60_000 }, () => {
  test("takes standing advantage and disadvantage from the sheets", () => {
    const travellers = [
      saver("Keen", 0, { advantage: true }),
      saver("Ill", 0, { disadvantage: true }),
      saver("Both", 0, { advantage: true, disadvantage: true }),
    ];
    const { members } = outlookOf({ travellers }, newOrder([FORCED]));
    const failures = members.map(({ exhaustion }) => exhaustion[1]);
    [0.45 ** 2, 1 - 0.55 ** 2, 0.45].forEach((chance, index) => expect(failures[index]).toBeCloseTo(chance, 2));
  });

  test("gives back what exhaustion took from the sheet, once it heals", () => {
    const order = newOrder([turns("normal"), turns("fast")]);
    const modern = outlookOf({ travellers: [saver("Ada", -2, { exhaustion: 1, speedFeet: 25 })] }, order);
    expect(modern.members[0].exhaustion[0]).toBe(0.55);

    const travellers = [saver("Ada", 0, { exhaustion: 3, speedFeet: 15, disadvantage: true })];
    const legacy = outlookOf({ travellers, track: FIFTH_EDITION_EXHAUSTION[2014] }, order);
    expect(legacy.members[0].exhaustion[2]).toBe(0.55);
  });

  test("spreads the arrival over the days that failed saves cost", () => {
    // 18 miles fast and 12 more, or only 9 more at 25 ft, which leaves an hour for the morning.
    const outlook = outlookOf({ miles: 30 }, untilThere(turns("fast", "normal"), MARCH), { deadlineHours: 18 });
    expect(outlook.arrivalDays).toEqual([
      { day: 0, chance: 0.55 },
      { day: 1, chance: 0.45 },
    ]);
    expect(outlook.arrivalHours).toEqual({ low: 14, likely: 14, high: 24 + 7 });
    expect(outlook.onTime).toBe(0.55);
  });

  test("gives the odds of a lame mount", () => {
    const horse = animal("Horse", "horse-light", { aptitudes: saver("", 4).aptitudes });
    const travellers = [person("Ada", { carrierId: "Horse" }), horse];
    expect(outlookOf({ travellers }, newOrder([FORCED])).mishaps.lame).toBe(0.25);
  });

  test("gives up on a party that will never march again", () => {
    const travellers = [person("Ada", { exhaustion: 5, speedFeet: 5 })];
    const outlook = outlookOf({ travellers, miles: 10, customs: { healsOnTheRoad: false } }, untilThere(MARCH));
    expect(outlook).toMatchObject({ onTime: 0, arrivalDays: [], arrivalHours: { low: Infinity } });
  });

  test("changes nothing that it is given", () => {
    const given = departure({ miles: 60 });
    const order = untilThere(FORCED);
    const before = structuredClone({ state: given.state, travellers: given.setting.travellers, order });
    finish(lookAhead(given, order));
    expect({ state: given.state, travellers: given.setting.travellers, order }).toEqual(before);
  });
});
