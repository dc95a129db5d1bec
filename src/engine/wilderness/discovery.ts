import { emit, type Play } from "../journey/play";
import { linksAt } from "../map/cell";
import type { At } from "../map/data";
import { keyOf, neighbourOf, sameCell } from "../map/geometry";
import type { TravelMap } from "../map/travel-map";
import type { Find } from "./events";
import { cellHere } from "./surroundings";

/** Every hidden step of one kind that joins on to this cell. */
function hiddenTrail(map: TravelMap, start: At, kind: string): [At, At][] {
  const steps: [At, At][] = [];
  const done = new Set<string>();
  const cells = new Map([[keyOf(start), start]]);
  for (const [key, from] of cells) {
    done.add(key);
    for (const link of linksAt(map, from)) {
      const to = neighbourOf(map.layout, from, link.direction);
      if (!link.hidden || link.kind !== kind || done.has(keyOf(to))) continue;
      steps.push([from, to]);
      cells.set(keyOf(to), to);
    }
  }
  return steps;
}

/** Each hidden thing in a cell, places first, with the keys by which a journey remembers having found it. */
export function* hiddenIn(map: TravelMap, at: At): Generator<{ find: Find; keys: string[] }> {
  for (const place of map.placesAt(at)) {
    if (place.hidden) yield { find: { place }, keys: [`${keyOf(at)} ${place.kind} ${place.name}`] };
  }
  for (const { kind, hidden } of linksAt(map, at)) {
    if (!hidden) continue;
    const steps = hiddenTrail(map, at, kind);
    yield { find: { trail: { kind, steps } }, keys: steps.flat().map((cell) => `${keyOf(cell)} ${kind}`) };
  }
}

/** Turns up a hidden place or trail in the party's true cell, if there is one. The caller's map is left as it is. */
export function discover(play: Play): void {
  const { state, journey } = play;
  const here = cellHere(play);
  if (!here) return;
  for (const { find, keys } of hiddenIn(here.map, here.at)) {
    if (keys.every((key) => journey.revealed.includes(key))) continue;
    const revealed = state.place !== null && sameCell(state.place.at, here.at);
    if (revealed) journey.revealed.push(...new Set(keys));
    emit(play, { type: "find", find, revealed });
    return;
  }
}
