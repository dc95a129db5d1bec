import type { At } from "../map/data";
import { directionTo } from "../map/geometry";
import { effortPerMile, groundIn, hasRiver, legsOfStep, type Means, openGround } from "../map/step";
import type { TravelMap } from "../map/travel-map";
import type { Ground } from "../rules/ground";
import type { RuleSet } from "../rules/schema";

/**
 * A map's ground for one kind of party, remembered, since a forecast walks one route thousands of times.
 * Equal ground is the same object, which lets a turn join its stretches.
 */
export class MapGround {
  readonly revision: number;
  readonly #map: TravelMap;
  readonly #means: Means & { rules: RuleSet };
  readonly #grounds = new Map<string, Ground>();
  readonly #cells = new Map<number, Ground | null>();
  readonly #halves = new Map<number, Ground | null>();

  constructor(map: TravelMap, means: Means & { rules: RuleSet }) {
    this.revision = map.revision;
    this.#map = map;
    this.#means = means;
  }

  /** The first half of the step to a neighbour; null where that step cannot be taken. */
  toward(at: At, next: At, offPath: boolean): Ground | null {
    const map = this.#map;
    const key = map.indexOf(at) * 16 + directionTo(map.layout, at, next) * 2 + Number(offPath);
    let ground = this.#halves.get(key);
    if (ground === undefined) {
      const half = offPath ? this.#open(next) && this.#open(at) : legsOfStep(map, at, next, this.#means)?.[0];
      this.#halves.set(key, (ground = this.#shared(half)));
    }
    return ground;
  }

  /** For a party that stands in a cell; null off the map. */
  within(at: At): Ground | null {
    if (!this.#map.has(at)) return null;
    const key = this.#map.indexOf(at);
    let ground = this.#cells.get(key);
    if (ground === undefined) this.#cells.set(key, (ground = this.#shared(groundIn(this.#map, at, this.#means))));
    return ground;
  }

  #open(at: At): Ground | undefined {
    const land = this.#map.landAt(at);
    const ground = land && openGround(land, hasRiver(this.#map, at, this.#means.rules), this.#means);
    return ground && effortPerMile(ground, this.#means) < Infinity ? ground : undefined;
  }

  #shared(ground: Ground | undefined): Ground | null {
    if (!ground) return null;
    const { terrain, path, conditions = [] } = ground;
    const key = `${terrain} ${path} ${conditions.join()}`;
    const shared = this.#grounds.get(key) ?? { terrain, path, conditions };
    this.#grounds.set(key, shared);
    return shared;
  }
}

const known = new WeakMap<TravelMap, WeakMap<RuleSet, MapGround[]>>();

export function groundOf(map: TravelMap, rules: RuleSet, afloat: boolean): MapGround {
  const byRules = known.get(map) ?? new WeakMap<RuleSet, MapGround[]>();
  const kinds = byRules.get(rules) ?? [];
  const kept = kinds[Number(afloat)];
  if (kept?.revision === map.revision) return kept;
  known.set(map, byRules.set(rules, kinds));
  return (kinds[Number(afloat)] = new MapGround(map, { rules, afloat }));
}
