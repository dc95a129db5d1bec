import { parseOrRefuse } from "../parse";
import { Refusal } from "../refusal";
import { lookUp } from "../rules/look-up";
import { addLink, cellOf, UNPAINTED } from "./cell";
import { type MapData, MapDataSchema, type Place, settingsOf } from "./data";
import { areNeighbours, boundsOf, keyOf, sameCell } from "./geometry";
import { type Means, rulesOf } from "./step";
import { TravelMap } from "./travel-map";

function layHexes(map: TravelMap, { hexes }: MapData): void {
  for (const { at, terrain, conditions, unpainted } of hexes) {
    if (map.has(at)) throw new Refusal("hex-twice", { at: JSON.stringify(at) });
    const followsDefault = unpainted && terrain === map.settings.defaultTerrain;
    map.setCell(at, cellOf({ terrain: followsDefault ? UNPAINTED : terrain, conditions: [...new Set(conditions)] }));
  }
}

function layPaths(map: TravelMap, { paths }: MapData): void {
  for (const [number, { kind, through, hidden = false }] of paths.entries()) {
    for (const [index, to] of through.entries()) {
      map.require(to, `map.paths.${number}`);
      const from = through[index - 1] ?? to;
      if (sameCell(from, to)) continue;
      if (!areNeighbours(map.layout, from, to)) {
        throw new Refusal("not-neighbours", { from: JSON.stringify(from), to: JSON.stringify(to) });
      }
      addLink(map, from, to, { kind, hidden });
    }
  }
}

/** The places, and those that the names of hexes stand for. */
export function placesIn({ hexes, places = [] }: MapData): Place[] {
  const taken = new Set(places.map(({ at, name }) => `${keyOf(at)} ${name}`));
  const named = hexes.filter(({ at, name }) => name && !taken.has(`${keyOf(at)} ${name}`));
  return [...places, ...named.map(({ at, name = "" }): Place => ({ at, name, kind: "interest" }))];
}

/** Checks map data, and that the rule set (by default `watches`) has every terrain, condition and path in it. */
export function createMap(input: MapData, options: Pick<Means, "rules"> = {}): TravelMap {
  const data = parseOrRefuse(MapDataSchema, input, "map");
  const bounds = boundsOf(data.hexes.map(({ at }) => at));
  const map = new TravelMap({ layout: data.layout, hexMiles: data.hexMiles, bounds, settings: settingsOf(data) });
  const rules = rulesOf(options);
  if (data.defaultTerrain !== undefined) lookUp(rules.terrains, data.defaultTerrain, "terrain");
  layHexes(map, data);
  for (const cell of map.palette.slice(1)) {
    lookUp(rules.terrains, map.landOf(cell).terrain, "terrain");
    for (const condition of cell.conditions) lookUp(rules.conditions, condition, "condition");
  }
  for (const { kind } of data.paths) lookUp(rules.paths, kind, "path");
  layPaths(map, data);
  for (const [number, { at }] of (data.places ?? []).entries()) map.require(at, `map.places.${number}`);
  map.places = placesIn(data);
  return map;
}
