import { newJourney, newOrder } from "../../../src/engine/journey/order";
import { newPlay, USUAL_CUSTOMS } from "../../../src/engine/journey/play";
import { equinoxSky } from "../../../src/engine/journey/sky";
import { newState } from "../../../src/engine/journey/state";
import { playThrough, uneventfully } from "../../../src/engine/journey/step";
import { catchUp } from "../../../src/engine/journey/time";
import { TYPED_LEGS } from "../../../src/engine/journey/way";
import { FIFTH_EDITION_EXHAUSTION } from "../../../src/engine/rules/exhaustion";
import { RULE_SETS } from "../../../src/engine/rules/sets";

export const HIGHWAY = { terrain: "plains", path: "highway" };

export function person(id, extra = {}) {
  return { id, name: id, kind: "person", speedFeet: 30, exhaustion: 0, immune: false, aptitudes: {}, ...extra };
}

export function animal(id, row, extra = {}) {
  return person(id, { kind: "animal", speedFeet: 40, row, duty: "pack", ...extra });
}

export function turns(...paces) {
  return paces.map((pace) => (typeof pace === "string" ? { pace, hours: 4 } : { pace: pace[0], hours: pace[1] }));
}

export const MARCH = turns("normal", "normal");
export const FORCED = turns("normal", "normal", "normal");

export function settingFor({ rules = "watches", customs = {}, ...rest } = {}) {
  return {
    rules: typeof rules === "string" ? RULE_SETS[rules] : rules,
    customs: { ...USUAL_CUSTOMS, ...customs },
    travellers: [person("Ada")],
    track: FIFTH_EDITION_EXHAUSTION[2024],
    sky: equinoxSky(),
    way: TYPED_LEGS,
    conditions: [],
    darknessWaived: false,
    ...rest,
  };
}

/** A party that takes one order after another. `fails` picks the tests that it fails. */
export function expedition({ hour = 6, legs = [{ miles: null, ground: HIGHWAY }], ...options } = {}) {
  const setting = settingFor(options);
  const state = { ...newState(hour), legs: structuredClone(legs) };
  const play = newPlay(setting, state, newJourney(newOrder([])));

  function obey(order, fails = () => false) {
    play.journey = newJourney(order);
    play.events = [];
    playThrough(play, (roll) =>
      roll.kind === "test" && fails(roll) ? { total: 1, passed: false } : uneventfully(roll),
    );
    const { events } = play;
    const of = (type) => events.filter((event) => event.type === type);
    return {
      events,
      of,
      miles: of("turn").reduce((sum, turn) => sum + turn.miles, 0),
      saves: of("saves").map(({ cause, dc }) => `${cause} ${dc}`),
      refusal: of("obstacle")[0]?.refusal,
    };
  }

  return {
    setting,
    state,
    play,
    obey,
    travel: (days, { fails, ...choices } = {}) => obey(newOrder(days, choices), fails),
    camp: ({ fails, ...choices } = {}) => obey(newOrder([], { campLast: true, ...choices }), fails),
    wait: (hours) => catchUp(setting, state, state.clockHours + hours),
    member: (id) => state.members.find((member) => member.id === id),
  };
}

export const always = () => true;
