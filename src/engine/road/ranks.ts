import type { Marcher } from "./line";

/** At stride-8. */
const FEET_A_ROUND_PER_ACTION_POINT = 40;
export const FEET_PER_YARD = 3;

/** Those who walk abreast. */
export interface Rank {
  yardsFromRear: number;
  marchers: Marcher[];
  /** To the rank ahead; 0 at the front. */
  gapYards: number;
}

/** From the front to the rear. */
export function ranksOf(marchers: readonly Marcher[]): Rank[] {
  const places = [...new Set(marchers.map(({ yardsFromRear }) => yardsFromRear))].sort((a, b) => b - a);
  return places.map((yardsFromRear, index) => ({
    yardsFromRear,
    marchers: marchers.filter((marcher) => marcher.yardsFromRear === yardsFromRear),
    gapYards: (places[index - 1] ?? yardsFromRear) - yardsFromRear,
  }));
}

/** The whole rounds that the slowest of them needs to run so far. null: none of them can run. */
export function roundsToRun(yards: number, marchers: readonly Marcher[]): number | null {
  const points = marchers.flatMap(({ actionPoints }) => (actionPoints ? actionPoints : []));
  if (points.length === 0) return null;
  return Math.ceil((yards * FEET_PER_YARD) / (FEET_A_ROUND_PER_ACTION_POINT * Math.min(...points)));
}
