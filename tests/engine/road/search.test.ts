import { describe, expect, test } from "vitest";
import { presetCells } from "../../../src/engine/journey/day-plan";
import { searchArea } from "../../../src/engine/road";
import { searchOrder } from "../../../src/engine/road/search-order";
import { goAstray } from "../../../src/engine/wilderness/lost";
import { animal, expedition, MARCH, person } from "../support/journeys";
import { onMap } from "../support/on-map";
import { play, scripted, seeded } from "../support/wilderness";
import { plains } from "./support";

describe("searchArea", () => {
  test("gives the text's figures", () => {
    expect(searchArea({ groups: [5], acres: 213.5 })).toEqual({ acresPerDay: 213.5, days: 1 });
    expect(searchArea({ groups: [5, 5, 5], acres: 640 }).days).toBeCloseTo(1, 2);
    expect(searchArea({ groups: [5, 5, 5], hexMiles: 20 / 9 }).days).toBeCloseTo(4.27, 2);
    expect(searchArea({ groups: [5, 5, 5], hexMiles: 2 }).days).toBeCloseTo(3.46, 2);
  });

  test.each([
    [{ groups: [5] }, "acres"],
    [{ groups: [5], acres: 1, hexMiles: 1 }, "hexMiles"],
    [{ groups: [], acres: 1 }, "groups"],
    [{ groups: [0], acres: 1 }, "groups.0"],
    [{ groups: [5], acres: -1 }, "acres"],
  ])("refuses bad input by name (%#)", (input, name) => {
    expect(() => searchArea(input)).toThrow(name);
  });
});

function searching(party, search, { span = "event", answer, cells } = {}) {
  const { setting, state } = party;
  const plan = { cells: cells ?? presetCells(setting.rules, "march"), dayCount: 1, night: "good", riseAtDawn: false };
  const whole = { id: "", doneAcres: 0, groups: [["Ada"]], sites: "none", ...search };
  const order = searchOrder(setting, state, { plan, search: whole, span });
  const played = play(party, order.days, answer, order);
  const spells = played.of("searched");
  return { ...played, hours: spells.reduce((sum, { hours }) => sum + hours, 0), doneAcres: spells.at(-1)?.doneAcres };
}

describe("a search", () => {
  test.each([
    ["strides", "amble", 10],
    ["watches", "exploring", 8],
  ])("under %s covers 42.7 acres a day for each AP, at the pace %s", (rules, pace, hours) => {
    const party = expedition({ rules });
    const day = searching(party, { acres: 9999 }, { span: "day" });
    expect(day.doneAcres).toBeCloseTo(213.5);
    expect([day.hours, party.state.clockHours, party.state.day.hoursByPace]).toEqual([
      hours,
      6 + hours,
      { [pace]: hours },
    ]);
    expect(day.of("saves")).toEqual([]);
  });

  test("groups add up, each at its slowest member's AP, and animals do not search", () => {
    const travellers = [person("Ada"), person("Bo", { speedFeet: 20 }), person("Cy"), animal("Mule", "mule")];
    const groups = [["Ada", "Bo"], ["Cy"], ["Mule"]];
    expect(searching(expedition({ travellers }), { acres: 9999, groups }, { span: "day" }).doneAcres).toBeCloseTo(
      8 * 42.7,
    );
  });

  test("plays its nights, goes on from earlier progress, and ends the moment it is complete", () => {
    const party = expedition({ rules: "strides" });
    const search = searching(party, { acres: 1000 + 213.5 * 2.5, doneAcres: 1000 });
    expect(search.of("night")).toHaveLength(2);
    expect(party.state.clockHours).toBeCloseTo(48 + 6 + 5);
    expect(search.doneAcres).toBe(1000 + 213.5 * 2.5);
  });

  test("stops at dusk, and uses only the hours that a march has left of the day", () => {
    expect(searching(expedition({ hour: 15 }), { acres: 9999 }, { span: "day" }).hours).toBe(3);
    const party = expedition();
    party.travel([MARCH.slice(0, 1)]);
    expect(searching(party, { acres: 9999 }, { span: "day" }).hours).toBe(4);
  });

  test("keeps to the day's own pace where that searches", () => {
    const { of } = searching(expedition(), { acres: 10 }, { cells: ["normal", "cautious-exploring"] });
    expect(of("searched")[0].pace).toBe("cautious-exploring");
  });

  test("is stopped by an encounter at its minute, but makes no discoveries", () => {
    const wilderness = { encounters: { wandering: 1, discovery: 1 } };
    const answer = scripted({ d12: [12, 1], d100: [1, 1], d240: [10, 120] });
    const search = searching(expedition({ wilderness, lineOfMarch: {} }), { acres: 9999 }, { answer });
    expect(search.of("encounter").map(({ kind }) => kind)).toEqual(["wandering"]);
    expect(search.hours).toBeCloseTo(6, 1);
    expect(search.of("line")).toEqual([]);
  });

  test("always finds the site, as often in one quarter of the area as in another, however it is broken up", () => {
    const quarters = [0, 0, 0, 0];
    const answer = seeded(7);
    for (let trial = 0; trial < 1200; trial++) {
      const party = expedition({ wilderness: { encounters: { wandering: 3, discovery: 1 } } });
      let [doneAcres, found] = [0, false];
      while (!found && doneAcres < 640) {
        const part = searching(party, { acres: 640, doneAcres, sites: "one" }, { answer });
        [doneAcres, found] = [part.doneAcres ?? doneAcres, part.of("site").length > 0];
      }
      expect(found).toBe(true);
      quarters[Math.floor(doneAcres / 160)]++;
    }
    // Three standard deviations.
    for (const count of quarters) expect(Math.abs(count - 300)).toBeLessThan(45);
  });

  test("stores nothing of a roll that it did not reach", () => {
    const after = (roll) => {
      const party = expedition();
      searching(party, { acres: 9999, sites: "one" }, { span: "day", answer: scripted({ d1000000: [roll, roll] }) });
      return [party.state, party.play.journey];
    };
    expect(after(500_000)).toEqual(after(999_999));
  });

  const places = [
    { at: [1, 1], name: "Barrow", kind: "interest", hidden: true },
    { at: [1, 1], name: "Well", kind: "water", hidden: true },
  ];

  test("of a hex turns up whichever hidden place comes first, and stops there", () => {
    const party = onMap({ ...plains(), places }, { from: [1, 1] });
    const answer = scripted({ d1000000: [400_000, 200_000] });
    const search = searching(party, { acres: 100, sites: "all" }, { answer });
    expect(search.of("find").map(({ find, revealed }) => [find.place.name, revealed])).toEqual([["Well", true]]);
    expect(search.doneAcres).toBeCloseTo(20, 2);
  });

  test("in the wrong hex costs a lost party a watch, and shows them where they are", () => {
    const party = onMap({ ...plains(), places }, { from: [0, 0], to: [9, 0], wilderness: { navigation: true } });
    goAstray(party.play, party.setting.way, 1);
    play(party, [MARCH.slice(0, 1)], scripted({ navigate: [1], d10: [5] }));
    const really = party.state.lost.place.at;
    const search = searching(party, { acres: 100, sites: "one" }, { answer: scripted({ d1000000: [1] }) });
    expect([search.doneAcres, search.of("site"), party.state.lost, party.state.place.at]).toEqual([
      0,
      [],
      null,
      really,
    ]);
  });
});
