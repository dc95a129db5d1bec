import { type Cell, OFF_MAP, OFF_MAP_CELL } from "./cell";
import { oppositeOf, stepsOf, walkLength } from "./geometry";
import { bestPath, effortPerMile, isRiver, type Means, openGround, rulesOf, usableKinds } from "./step";
import type { Land, TravelMap } from "./travel-map";

/** What the party would rather not do. It still does so where there is no other way. */
export interface Preferences {
  keepToRoads?: boolean | undefined;
  /** Terrains to go round. */
  avoid?: readonly string[] | undefined;
}

/** A party goes this many miles out of its way to spare itself one mile that it dislikes. */
const RELUCTANCE = 100;

/** The cost of every step on a map for one way of travelling: its effort, and more where it goes against a wish. */
export class StepCosts {
  /** For each index, the cost of half a straight step over open ground. */
  readonly open: Float64Array;
  /** For each index that a path touches, where its steps begin in `onPaths`; else 0. */
  readonly junctions: Int32Array;
  /** A cost for each direction from each junction. */
  readonly onPaths: Float64Array;
  /** For each direction, the length of a step in cells. */
  readonly lengths: Float64Array;
  /** No step costs less for each cell of its length. */
  cheapest = Infinity;

  readonly #map: TravelMap;
  readonly #way: Means & Preferences;

  constructor(map: TravelMap, way: Means & Preferences) {
    this.#map = map;
    this.#way = way;
    this.lengths = Float64Array.from(stepsOf(map.layout), ([q, r]) => walkLength(map.layout === "square", q, r));
    this.open = new Float64Array(map.entries.length);
    this.junctions = new Int32Array(map.entries.length);
    const linked = this.#priceOpenGround();
    this.#priceFords(linked);
    this.onPaths = this.#pricePaths(linked);
  }

  of(index: number, direction: number): number {
    const junction = this.junctions[index] ?? 0;
    return junction === 0 ? this.#overOpenGround(index, direction) : (this.onPaths[junction + direction] ?? Infinity);
  }

  #overOpenGround(index: number, direction: number): number {
    const next = index + (this.#map.indexSteps[direction] ?? 0);
    return ((this.open[index] ?? Infinity) + (this.open[next] ?? Infinity)) * (this.lengths[direction] ?? 1);
  }

  #half(land: Land, path?: string, river = false): number {
    if (land.terrain === OFF_MAP) return Infinity;
    const { keepToRoads, afloat, avoid } = this.#way;
    const disliked = (path === undefined && keepToRoads && !afloat) || avoid?.includes(land.terrain);
    const ground = path === undefined ? openGround(land, river, this.#way) : { ...land, path };
    const cost = (effortPerMile(ground, this.#way) * (disliked ? RELUCTANCE : 1) * this.#map.hexMiles) / 2;
    this.cheapest = Math.min(this.cheapest, 2 * cost);
    return cost;
  }

  #landAt(index: number): Land {
    return this.#map.landOf(this.#cellAt(index));
  }

  #cellAt(index: number): Cell {
    return this.#map.palette[this.#map.entries[index] ?? 0] ?? OFF_MAP_CELL;
  }

  /** Returns the indices of the cells that keep links. */
  #priceOpenGround(): number[] {
    const { entries, palette } = this.#map;
    const { open } = this;
    const linked: number[] = [];
    const keepsLinks = Uint8Array.from(palette, ({ links }) => Math.sign(links.length));
    // Priced when first met: the palette may still hold a terrain that is painted over and gone from the rules.
    const prices = new Float64Array(palette.length);
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index] ?? 0;
      if (prices[entry] === 0) prices[entry] = this.#half(this.#landAt(index));
      open[index] = prices[entry] ?? Infinity;
      if (keepsLinks[entry] === 1) linked.push(index);
    }
    return linked;
  }

  #priceFords(linked: readonly number[]): void {
    const { entries, indexSteps } = this.#map;
    const prices: number[] = [];
    for (const index of linked) {
      for (const { kind, direction } of this.#cellAt(index).links) {
        if (!isRiver(rulesOf(this.#way), kind)) continue;
        for (const end of [index, index + (indexSteps[direction] ?? 0)]) {
          this.open[end] = prices[entries[end] ?? 0] ??= this.#half(this.#landAt(end), undefined, true);
        }
      }
    }
  }

  /** Undefined if no path that the party can take leads that way. */
  #alongPath(index: number, direction: number): number | undefined {
    const lands = [this.#landAt(index), this.#landAt(index + (this.#map.indexSteps[direction] ?? 0))];
    if (lands.some(({ terrain }) => terrain === OFF_MAP)) return undefined;
    const links = this.#cellAt(index).links.filter((link) => link.direction === direction);
    const path = bestPath(usableKinds(links, this.#way), lands, this.#way);
    if (path === undefined) return undefined;
    return lands.reduce((sum, land) => sum + this.#half(land, path), 0) * (this.lengths[direction] ?? 1);
  }

  #pricePaths(linked: readonly number[]): Float64Array {
    const { layout, entries, indexSteps, palette } = this.#map;
    const costs = [Infinity];
    const set = (index: number, direction: number, cost: number): void => {
      if (this.junctions[index] === 0) {
        this.junctions[index] = costs.length;
        for (let way = 0; way < indexSteps.length; way++) costs.push(this.#overOpenGround(index, way));
      }
      costs[(this.junctions[index] ?? 0) + direction] = cost;
    };
    const prices = new Map<number, number | undefined>();
    for (const index of linked) {
      for (const { direction } of this.#cellAt(index).links) {
        const next = index + (indexSteps[direction] ?? 0);
        const pair = ((entries[index] ?? 0) * palette.length + (entries[next] ?? 0)) * indexSteps.length + direction;
        if (!prices.has(pair)) prices.set(pair, this.#alongPath(index, direction));
        const cost = prices.get(pair);
        if (cost === undefined) continue;
        set(index, direction, cost);
        set(next, oppositeOf(layout, direction), cost);
      }
    }
    return Float64Array.from(costs);
  }
}
