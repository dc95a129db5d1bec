import { Refusal } from "../../refusal";
import { type Centre, describeCells, isWhole, type Look, type Picture } from "./features";
import { gapBetween, judge, learnWeights, type Verdict, type Weights } from "./likeness";

export const MAX_PICTURE_CELLS = 40_000;

/** The weights are learnt from at most this many cells, spread over the picture. */
const STUDIED_CELLS = 2000;
const DOUBTFUL_CELLS = 150;
const LEAST_SURE_CELLS = 6;

export interface PictureGuess {
  /** For each cell, in the order of the centres. Empty until there is an example. */
  terrains: string[];
  /** The cells whose answers would teach most, best first. */
  leastSure: number[];
}

interface Doubt {
  cell: number;
  look: Look;
  gap: number;
  doubt: number;
}

export function checkCellCount(count: number): void {
  if (count > MAX_PICTURE_CELLS) throw new Refusal("picture-size", { limit: MAX_PICTURE_CELLS });
}

/** High for a cell that two terrains claim equally, and for one unlike any example, which may be a terrain not yet shown. */
function doubtOf({ gap, rivalGap }: Verdict): number {
  if (gap === 0) return 0;
  return Math.sqrt(gap) * (rivalGap === Infinity ? 1 : gap / rivalGap);
}

/** The cells that would each clear up the most doubt, in themselves and in their like. A lone oddity is not worth a click. */
function mostTelling(doubts: readonly Doubt[], weights: Weights): number[] {
  let open = doubts
    .filter(({ doubt }) => doubt > 0)
    .toSorted((a, b) => b.doubt - a.doubt)
    .slice(0, DOUBTFUL_CELLS);
  const relief = (answered: Doubt, other: Doubt): number =>
    other.doubt * Math.max(0, 1 - gapBetween(answered.look, other.look, weights) / other.gap);
  const chosen: number[] = [];
  while (chosen.length < LEAST_SURE_CELLS && open.length > 0) {
    const gains = open.map((each) => ({ each, gain: open.reduce((sum, other) => sum + relief(each, other), 0) }));
    const best = gains.reduce((leader, next) => (next.gain > leader.gain ? next : leader)).each;
    chosen.push(best.cell);
    open = open.filter((other) => relief(best, other) === 0);
  }
  return chosen;
}

/** Guesses each cell's terrain from a few examples. The picture is read once; each guess after that is quick. */
export class PictureGuesser {
  readonly #looks: Look[];
  /** Cells that the edge cuts are guessed, but never asked about: they are often only margin. */
  readonly #whole: boolean[];

  /** `cellPixels` is the distance from one centre to the next. */
  constructor(picture: Picture, centres: readonly Centre[], cellPixels: number) {
    checkCellCount(centres.length);
    this.#looks = describeCells(picture, centres, cellPixels);
    this.#whole = centres.map((centre) => isWhole(picture, centre, cellPixels));
  }

  /** `shown` is the GM's terrain for some of the cells, by their index. Those are never overruled. */
  guess(shown: ReadonlyMap<number, string>): PictureGuess {
    const examples = this.#looks.flatMap((look, cell) => {
      const terrain = shown.get(cell);
      return terrain === undefined ? [] : [{ look, terrain }];
    });
    if (examples.length === 0) return { terrains: [], leastSure: [] };
    const stride = Math.ceil(this.#looks.length / STUDIED_CELLS);
    const studied = this.#looks.filter((_look, cell) => cell % stride === 0);
    const weights = learnWeights(studied, examples);
    const judged = this.#looks.map((look, cell) => {
      const verdict = judge(look, examples, weights);
      return { cell, look, gap: verdict.gap, doubt: doubtOf(verdict), terrain: shown.get(cell) ?? verdict.terrain };
    });
    const worthAsking = judged.filter(({ cell }) => this.#whole[cell]);
    return { terrains: judged.map(({ terrain }) => terrain), leastSure: mostTelling(worthAsking, weights) };
  }
}
