import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Test } from "../journey/rolls";

export const TRIALS_PER_BATCH = 20;

/** Numbers from 0 to under 1. The same seed gives the same numbers. */
export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // Its first numbers still look like the seed.
  generator.jump();
  return () => uniformFloat32(generator);
}

/** One trial's luck at its next roll of a kind, from 0 (the worst) to under 1. */
export type Luck = (day: number, kind: Test | "dice") => number;

interface Pile {
  decks: number[][];
  dealt: number;
}

/**
 * The luck of twenty trials. Each roll has a shuffled deck with one card from each twentieth of the range, so every
 * trial is fair, and together they settle sooner than with dice (Latin hypercube sampling). Decks are found by day
 * and kind of roll, so two plans that differ on one day meet the same luck on the others.
 */
export class Batch {
  readonly #random: () => number;
  readonly #days: Map<string, Pile>[] = [];

  constructor(random: () => number) {
    this.#random = random;
  }

  /** Only the latest trial's luck may be drawn from. */
  luckOf(trial: number): Luck {
    let today = -1;
    let piles = new Map<string, Pile>();
    return (day, kind) => {
      if (day !== today) {
        today = day;
        piles = this.#days[day] ??= new Map();
        for (const pile of piles.values()) pile.dealt = 0;
      }
      let pile = piles.get(kind);
      if (!pile) piles.set(kind, (pile = { decks: [], dealt: 0 }));
      return (pile.decks[pile.dealt++] ??= this.#shuffledDeck())[trial] ?? 0;
    };
  }

  #shuffledDeck(): number[] {
    const deck: number[] = [];
    for (let card = 0; card < TRIALS_PER_BATCH; card++) {
      const place = Math.floor(this.#random() * (card + 1));
      deck.push(deck[place] ?? 0);
      deck[place] = (card + this.#random()) / TRIALS_PER_BATCH;
    }
    return deck;
  }
}
