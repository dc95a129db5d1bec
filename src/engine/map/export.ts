import { type Link, linksAt, UNPAINTED } from "./cell";
import { type At, type Hex, MAP_FORMAT, type MapData, type MapPath } from "./data";
import { cellsIn, keyOf, neighbourOf, oppositeOf } from "./geometry";
import type { TravelMap } from "./travel-map";

function hexOf(map: TravelMap, at: At): Hex {
  const cell = map.cellAt(at);
  const name = map.placesAt(at).find(({ hidden }) => !hidden)?.name;
  return {
    at,
    terrain: map.landOf(cell).terrain,
    ...(cell.conditions.length > 0 && { conditions: [...cell.conditions] }),
    ...(name && { name }),
    ...(cell.terrain === UNPAINTED && { unpainted: true }),
  };
}

/** Joins a map's links into paths, each as long as it can be made. */
function pathsOf(map: TravelMap): MapPath[] {
  const walked = new Set<string>();
  const mark = (at: At, direction: number, kind: string): string => `${keyOf(at)} ${direction} ${kind}`;
  const follow = (start: At, { kind, hidden }: Link): At[] => {
    const through: At[] = [];
    for (let at = start; ; through.push(at)) {
      const from = at;
      const onward = linksAt(map, from).find(
        (link) =>
          link.kind === kind &&
          link.hidden === hidden &&
          !walked.has(mark(from, link.direction, kind)) &&
          map.has(neighbourOf(map.layout, from, link.direction)),
      );
      if (!onward) return through;
      at = neighbourOf(map.layout, from, onward.direction);
      walked.add(mark(from, onward.direction, kind)).add(mark(at, oppositeOf(map.layout, onward.direction), kind));
    }
  };
  const paths: MapPath[] = [];
  for (const at of cellsIn(map.bounds)) {
    for (const link of map.has(at) ? map.cellAt(at).links : []) {
      if (walked.has(mark(at, link.direction, link.kind))) continue;
      for (let onward = follow(at, link); onward.length > 0; onward = follow(at, link)) {
        const through = [...follow(at, link).reverse(), at, ...onward];
        paths.push({ kind: link.kind, through, ...(link.hidden && { hidden: true }) });
      }
    }
  }
  return paths;
}

/** The data from which `createMap` makes the same map again. */
export function toMapData(map: TravelMap): MapData {
  return {
    version: MAP_FORMAT,
    layout: map.layout,
    hexMiles: map.hexMiles,
    ...map.settings,
    hexes: [...cellsIn(map.bounds)].filter((at) => map.has(at)).map((at) => hexOf(map, at)),
    paths: pathsOf(map),
    places: map.places,
  };
}
