import { BucketQueue } from "./bucket-queue";
import type { StepCosts } from "./costs";
import { walkLength } from "./geometry";
import type { TravelMap } from "./travel-map";

/** Finer ranks mean fewer cells taken out of turn, and more empty buckets to pass. */
const RANKS_PER_STEP = 2;
/** Sums of the same costs in another order differ by less than this share. */
const TOLERANCE = 1e-12;
/** More turns than any search takes, and still a small integer. */
const ALL_TURNS = 2 ** 30 - 1;

/**
 * Least costs from one origin, by index. The first question about an origin is answered by A*. A second one means
 * that the pointer is wandering, so the search starts again without an aim and from then on only ever grows.
 */
export class Search {
  readonly #map: TravelMap;
  readonly #costs: StepCosts;
  readonly #queue = new BucketQueue();
  readonly #best: Float64Array;
  /** 1 where the neighbours have yet to hear of a cell's best cost. */
  readonly #waiting: Uint8Array;
  readonly #ranksPerCost: number;
  #origin = 0;
  /** The index that A* aims for; 0 while the search spreads evenly. */
  #aim = 0;
  #lowestIndex = 0;
  #highestIndex: number;

  constructor(map: TravelMap, costs: StepCosts) {
    this.#map = map;
    this.#costs = costs;
    this.#best = new Float64Array(map.entries.length);
    this.#waiting = new Uint8Array(map.entries.length);
    this.#highestIndex = map.entries.length;
    this.#ranksPerCost = RANKS_PER_STEP / costs.cheapest;
  }

  /** The indices along the cheapest route and its cost, or null. */
  route(origin: number, target: number): { indices: number[]; cost: number } | null {
    if (origin !== this.#origin) this.#restart(origin, target);
    else if (this.#aim !== 0 && this.#aim !== target && this.#queue.size > 0) this.#restart(origin, 0);
    this.#spread(target, Infinity);
    const cost = this.#best[target] ?? Infinity;
    return cost === Infinity ? null : { indices: this.#trace(target), cost };
  }

  /** Spreads for so many cells more. Says whether `route` can now answer without searching. */
  approach(origin: number, target: number, cells: number): boolean {
    if (origin !== this.#origin || this.#aim !== 0) this.#restart(origin, 0);
    return this.#spread(target, Infinity, cells);
  }

  /** Each index that costs at most `limit`, with its cost. */
  within(origin: number, limit: number): [index: number, cost: number][] {
    if (origin !== this.#origin || this.#aim !== 0) this.#restart(origin, 0);
    this.#spread(0, limit);
    const found: [number, number][] = [];
    const [first, end] = this.#touched();
    for (let index = first; index < end; index++) {
      const cost = this.#best[index] ?? Infinity;
      if (cost < Infinity && cost <= limit * (1 + TOLERANCE)) found.push([index, cost]);
    }
    return found;
  }

  #touched(): [first: number, end: number] {
    const reach = this.#map.stride + 2;
    return [Math.max(0, this.#lowestIndex - reach), this.#highestIndex + reach];
  }

  #restart(origin: number, aim: number): void {
    this.#best.fill(Infinity, ...this.#touched());
    this.#waiting.fill(0, ...this.#touched());
    this.#origin = this.#lowestIndex = this.#highestIndex = origin;
    this.#aim = aim;
    this.#best[origin] = 0;
    this.#waiting[origin] = 1;
    this.#queue.clear(Math.floor(this.#ranksLeft(origin)));
    this.#queue.add(origin, 0);
  }

  /** The least that the rest of the way can add to a rank. */
  #ranksLeft(index: number): number {
    if (this.#aim === 0) return 0;
    const { stride, layout } = this.#map;
    const lines = ((this.#aim / stride) | 0) - ((index / stride) | 0);
    return RANKS_PER_STEP * walkLength(layout === "square", this.#aim - index - lines * stride, lines);
  }

  /** Goes on until every cell that could lie on a cheapest route to `target`, within `limit`, has its true cost. */
  #spread(target: number, limit: number, turns = ALL_TURNS): boolean {
    const { indexSteps } = this.#map;
    const { open, junctions, onPaths, lengths } = this.#costs;
    const best = this.#best;
    const waiting = this.#waiting;
    const queue = this.#queue;
    const ranksPerCost = this.#ranksPerCost;
    for (let turn = 0; turn < turns; turn++) {
      const enough = Math.min(limit, best[target] ?? Infinity);
      const index = queue.take(enough === Infinity ? Infinity : enough * ranksPerCost * (1 + TOLERANCE));
      if (index < 0) return true;
      if (waiting[index] === 0) continue;
      waiting[index] = 0;
      if (index < this.#lowestIndex) this.#lowestIndex = index;
      if (index > this.#highestIndex) this.#highestIndex = index;
      const soFar = best[index] ?? Infinity;
      const firstHalf = open[index] ?? Infinity;
      const junction = junctions[index] ?? 0;
      // `StepCosts.of`, written out: nearly all of a search's time is spent in this loop.
      for (let direction = 0; direction < indexSteps.length; direction++) {
        const next = index + (indexSteps[direction] ?? 0);
        const known = best[next] ?? 0;
        if (known <= soFar) continue;
        const cost =
          junction === 0
            ? soFar + (firstHalf + (open[next] ?? Infinity)) * (lengths[direction] ?? 1)
            : soFar + (onPaths[junction + direction] ?? Infinity);
        if (cost * (1 + TOLERANCE / 1000) >= known) continue;
        best[next] = cost;
        waiting[next] = 1;
        queue.add(next, cost * ranksPerCost + this.#ranksLeft(next));
      }
    }
    return false;
  }

  /** Of routes that cost the same, takes the one nearest the straight line, however the search ran. */
  #trace(target: number): number[] {
    const { stride, indexSteps } = this.#map;
    const best = this.#best;
    const origin = this.#origin;
    const lines = ((origin / stride) | 0) - ((target / stride) | 0);
    const across = origin - target - lines * stride;
    const indices = [target];
    for (let index = target; index !== origin; indices.push(index)) {
      const cost = (best[index] ?? 0) * (1 + TOLERANCE);
      let previous = origin;
      let leastDrift = Infinity;
      for (let direction = 0; direction < indexSteps.length; direction++) {
        const next = index + (indexSteps[direction] ?? 0);
        const before = best[next] ?? Infinity;
        if (before >= (best[index] ?? 0) || before + this.#costs.of(index, direction) > cost) continue;
        const down = ((next / stride) | 0) - ((target / stride) | 0);
        const drift = Math.abs((next - target - down * stride) * lines - down * across);
        if (drift >= leastDrift) continue;
        previous = next;
        leastDrift = drift;
      }
      index = previous;
    }
    return indices.reverse();
  }
}
