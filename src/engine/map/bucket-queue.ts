const RING = 4096;
const NONE = -1;

/**
 * A priority queue for whole-number ranks that only rise (Dial's buckets). It adds and takes in constant time, where
 * a heap would spend most of a search keeping its order.
 */
export class BucketQueue {
  /** No item that is left has a lower rank. */
  rank = 0;
  size = 0;

  /** The buckets are linked lists of slots; each slot is two numbers, an item and the next slot. */
  readonly #firstSlots = new Int32Array(RING).fill(NONE);
  #slots = new Int32Array(RING);
  #unusedSlot = 0;
  #freedSlot = NONE;

  clear(rank: number): void {
    while (this.size > 0) this.take(Infinity);
    this.rank = rank;
  }

  /** An item ranked beyond the ring comes out early, which costs a search time but never its answer. */
  add(item: number, rank: number): void {
    const ahead = rank - this.rank;
    const bucket = (this.rank + (ahead <= 0 ? 0 : ahead < RING ? ahead | 0 : RING - 1)) & (RING - 1);
    let slot = this.#freedSlot;
    if (slot === NONE) slot = this.#newSlot();
    else this.#freedSlot = this.#slots[slot + 1] ?? NONE;
    this.#slots[slot] = item;
    this.#slots[slot + 1] = this.#firstSlots[bucket] ?? NONE;
    this.#firstSlots[bucket] = slot;
    this.size++;
  }

  /** An item of the lowest rank, or -1 if there is none up to `lastRank`. */
  take(lastRank: number): number {
    while (this.size > 0 && this.rank <= lastRank) {
      const bucket = this.rank & (RING - 1);
      const slot = this.#firstSlots[bucket] ?? NONE;
      if (slot === NONE) {
        this.rank++;
        continue;
      }
      this.#firstSlots[bucket] = this.#slots[slot + 1] ?? NONE;
      this.#slots[slot + 1] = this.#freedSlot;
      this.#freedSlot = slot;
      this.size--;
      return this.#slots[slot] ?? NONE;
    }
    return NONE;
  }

  #newSlot(): number {
    if (this.#unusedSlot === this.#slots.length) {
      const larger = new Int32Array(2 * this.#slots.length);
      larger.set(this.#slots);
      this.#slots = larger;
    }
    this.#unusedSlot += 2;
    return this.#unusedSlot - 2;
  }
}
