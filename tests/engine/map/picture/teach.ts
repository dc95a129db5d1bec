import type { PictureGuesser } from "../../../../src/engine/map/picture/guesser";
import { hash } from "./land";

/**
 * A GM's clicks. First comes one hex of each terrain, picked at random among those that a person would call an example: most
 * of its neighbours are the same. Each later click answers the hex that the guesser is least sure of, right or wrong.
 */
export function teach(
  guesser: PictureGuesser,
  land: { cells: { x: number; y: number }[]; key: string[] },
  clicks: number,
  seed: number,
) {
  const { cells, key } = land;
  const gap = (a: number, b: number) => Math.hypot(cells[a].x - cells[b].x, cells[a].y - cells[b].y);
  const spacing = Math.min(...cells.slice(1).map((_, index) => gap(0, index + 1)));
  const alike = (cell: number) =>
    key.filter((terrain, other) => terrain === key[cell] && gap(cell, other) < 1.2 * spacing).length;
  const examples = new Map<number, string>();
  for (const terrain of new Set(key)) {
    const own = key
      .flatMap((each, cell) => (each === terrain ? [cell] : []))
      .sort((a, b) => hash(seed, a) - hash(seed, b));
    examples.set(own.find((cell) => alike(cell) >= 5) ?? own[0], terrain);
  }
  let guess = guesser.guess(examples);
  while (examples.size < clicks && guess.leastSure.length > 0) {
    examples.set(guess.leastSure[0], key[guess.leastSure[0]]);
    guess = guesser.guess(examples);
  }
  return key.filter((terrain, cell) => guess.terrains[cell] === terrain).length / key.length;
}
