import type { DatedEvent } from "../journey/events";
import { headingOf } from "../journey/place";
import type { PartyState } from "../journey/state";
import type { At } from "../map/data";
import { sameCell } from "../map/geometry";
import type { TravelMap } from "../map/travel-map";
import { type Span, stepMiles } from "./signs";

/** So many miles along the step from one cell's centre to the next. `entered`: past the edge between them. */
interface Footing {
  from: At;
  to: At;
  miles: number;
  entered: boolean;
}

function footingOf(map: TravelMap, { place, lost }: PartyState): Footing | null {
  if (!place?.offset || lost) return null;
  const { at, offset } = place;
  if (headingOf(place)) return { from: at, to: offset.toward, miles: offset.miles, entered: false };
  return { from: offset.toward, to: at, miles: stepMiles(map, offset.toward, at) - offset.miles, entered: true };
}

/**
 * The steps, and parts of steps, that a run of events covered, in order. Signs stand along these. What a party walks
 * while it is not where it thinks is left out.
 */
export function spansWalked(
  map: TravelMap,
  run: { before: PartyState; after: PartyState; events: readonly DatedEvent[] },
): (Span & { day: number })[] {
  const spans: (Span & { day: number })[] = [];
  let footing = footingOf(map, run.before);
  const walkTo = (next: Footing | null, day: number): void => {
    const sameStep = footing && next && sameCell(footing.from, next.from) && sameCell(footing.to, next.to);
    if (footing?.entered && !sameStep) {
      const { from, to, miles } = footing;
      spans.push({ from, to, startMiles: miles, endMiles: stepMiles(map, from, to), day });
    }
    const startMiles = sameStep ? (footing?.miles ?? 0) : 0;
    if (next && next.miles > startMiles)
      spans.push({ from: next.from, to: next.to, startMiles, endMiles: next.miles, day });
    footing = next;
  };

  for (const event of run.events) {
    if (event.type === "entered" && event.view === "both") {
      const { from, at: to } = event;
      walkTo({ from, to, miles: stepMiles(map, from, to) / 2, entered: true }, event.day);
    } else if (event.type === "entered" || event.type === "found") footing = null;
  }
  const lastTurn = run.events.findLast(({ type }) => type === "turn");
  if (lastTurn && !run.after.lost) walkTo(footingOf(map, run.after), lastTurn.day);
  return spans;
}

/** The cells whose centre, where a signpost would stand, the party came to or set out from. */
export function centresPassed(map: TravelMap, spans: readonly (Span & { day: number })[]): { at: At; day: number }[] {
  return spans.flatMap(({ from, to, startMiles, endMiles, day }) => [
    ...(startMiles === 0 ? [{ at: from, day }] : []),
    ...(endMiles === stepMiles(map, from, to) ? [{ at: to, day }] : []),
  ]);
}
