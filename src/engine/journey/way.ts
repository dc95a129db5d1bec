import type { Ground } from "../rules/ground";
import { EPSILON } from "../rules/units";
import type { Play } from "./play";

/** Where the party is going. Its progress is kept in the party's state. */
export interface Way {
  /** The ground underfoot, and how many miles of it lie ahead. null: the party has arrived. */
  ahead(play: Play): { ground: Ground; miles: number } | null;
  /** Moves the party on, by no more than `ahead` gave. */
  cover(play: Play, miles: number): void;
  /** Infinity where there is no destination. */
  milesLeft(play: Play): number;
}

/** One kind of ground, with no end. */
export function openCountry(ground: Ground): Way {
  const endless = { ground, miles: Infinity };
  return { ahead: () => endless, cover: () => undefined, milesLeft: () => Infinity };
}

/** The legs that the GM typed. */
export const TYPED_LEGS: Way = {
  ahead({ state }) {
    const [leg] = state.legs;
    return leg ? { ground: leg.ground, miles: leg.miles ?? Infinity } : null;
  },
  cover({ state }, miles) {
    const [leg] = state.legs;
    if (!leg || leg.miles === null) return;
    leg.miles -= miles;
    if (leg.miles < EPSILON) state.legs.shift();
  },
  milesLeft: ({ state }) => state.legs.reduce((sum, leg) => sum + (leg.miles ?? Infinity), 0),
};
