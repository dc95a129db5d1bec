import type { DatedEvent } from "../journey/events";
import type { Note } from "./report";
import { wildernessNote } from "./wilderness-notes";

/** The line that tells of an event, for those that a report's totals and tables do not cover. */
export function noteFor(event: DatedEvent): Note | null {
  const atHours = event.clockHours;
  switch (event.type) {
    case "turn": {
      const { restraint } = event.pacing;
      return restraint ? { code: `restrained-${restraint}`, facts: {}, quiet: true, tally: true } : null;
    }
    case "saves":
    case "collapse":
    case "reached":
    case "line":
    case "searched":
      return null;
    case "site":
      return event.place ? null : { code: "site-found", facts: { atHours } };
    case "halt":
      return event.untilDawn ? { code: "waited-for-dawn", facts: { atHours }, quiet: true } : null;
    case "exhaustion":
      return { code: `exhaustion-${event.cause}`, facts: { level: event.level }, travellerId: event.travellerId };
    case "lingers":
    case "lame":
    case "death-waits":
      return { code: event.type, facts: {}, travellerId: event.travellerId };
    case "footsore":
    case "dusk":
      return { code: event.type, facts: {}, quiet: true };
    case "recovery":
      return { code: `recovery-${event.posture}`, facts: { hours: event.minutes / 60 }, quiet: true };
    case "asleep":
      return {
        code: event.wokeInDark ? "asleep-until-dark" : "asleep",
        facts: { hours: event.hours },
        travellerId: event.travellerId,
      };
    case "night":
      return { code: `night-${event.quality}`, facts: { atHours }, quiet: true };
    case "arrived":
      return event.places.length > 0
        ? { code: "arrived-at", facts: { atHours, place: event.places.join(", ") }, quiet: true, lasting: true }
        : { code: "arrived", facts: { atHours }, quiet: true };
    case "entered": {
      if (event.passed.length === 0) return null;
      const facts = { place: event.passed.join(", ") };
      return event.view === "truth"
        ? { code: "truly-passed", facts, secret: true }
        : { code: "passed", facts, quiet: true, lasting: true };
    }
    case "obstacle":
      return { code: "obstacle", facts: { ...event.refusal.facts, refusal: event.refusal.code } };
    default:
      return wildernessNote(event);
  }
}
