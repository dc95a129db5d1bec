/**
 * `findRoute` against two A* libraries. The peers are given every step's cost ready-made and the best heuristic that
 * is admissible, and their graphs are built off the clock. Ours is timed on a new map, so its pricing of the steps
 * counts. Every trip has a route, since a peer would search the whole map for one that has none.
 */
import { aStar } from "abstract-astar";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import { createMap } from "../../src/engine/map";
import { StepCosts } from "../../src/engine/map/costs";
import { toAxial } from "../../src/engine/map/geometry";
import { geography, seeded } from "./routes-geography";

const NEW_ROUTES = { 60: 400, 200: 100, 500: 40 };
const DESTINATIONS = 200;
/** Both sides take the median of this many rounds: a small map is over too soon to time once. */
const ROUNDS = { 60: 5, 200: 1, 500: 1 };

function timed<Result>(work: () => Result): [milliseconds: number, result: Result] {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

function medianRound<Result>(rounds: number, round: () => [number, Result]): [number, Result] {
  return Array.from({ length: rounds }, round).sort((a, b) => a[0] - b[0])[rounds >> 1];
}

function peersOn(data) {
  const map = createMap(data);
  const costs = new StepCosts(map, {});
  const nodes = new Map();
  for (const { at } of data.hexes) {
    const [q, r] = toAxial(data.layout, at);
    nodes.set(map.indexOf(at), { id: map.indexOf(at), q, r, neighbours: [], costs: [] });
  }
  for (const node of nodes.values()) {
    map.indexSteps.forEach((step, direction) => {
      if (costs.of(node.id, direction) === Infinity) return;
      node.neighbours.push(nodes.get(node.id + step));
      node.costs.push(costs.of(node.id, direction));
    });
  }
  const [graphTime, graph] = timed(() => {
    const built = createGraph();
    for (const node of nodes.values()) built.addNode(node.id, node);
    for (const { id, neighbours, costs } of nodes.values()) {
      neighbours.forEach((next, index) => next.id > id && built.addLink(id, next.id, costs[index]));
    }
    return built;
  });
  const { cheapest } = costs;
  const estimate = (a, b) =>
    (cheapest * (Math.abs(a.q - b.q) + Math.abs(a.r - b.r) + Math.abs(a.q + a.r - b.q - b.r))) / 2;
  const costOf = (from, to) => from.costs[from.neighbours.indexOf(to)];
  const options = { distance: (_a, _b, link) => link.data, heuristic: (a, b) => estimate(a.data, b.data) };
  const [nba, plain] = [ngraphPath.nba(graph, options), ngraphPath.aStar(graph, options)];
  const finders = {
    "ngraph.path NBA*": ({ from, to }) => nba.find(map.indexOf(from), map.indexOf(to)),
    "ngraph.path A*": ({ from, to }) => plain.find(map.indexOf(from), map.indexOf(to)),
    "abstract-astar": ({ from, to }) => {
      const goal = nodes.get(map.indexOf(to));
      return aStar({
        start: nodes.get(map.indexOf(from)),
        goal,
        estimateFromNodeToGoal: (node) => estimate(node, goal),
        neighborsAdjacentToNode: (node) => node.neighbours,
        actualCostToMove: (_cameFrom, a, b) => costOf(a, b),
      });
    },
  };
  const effortOf = (trip) =>
    finders["ngraph.path NBA*"](trip).reduce((sum, node, i, all) => sum + (i && costOf(all[i - 1].data, node.data)), 0);
  return { finders, effortOf, graphTime };
}

function tripsOn(engine, data, count: number) {
  const random = seeded(count);
  const map = engine.createMap(data);
  const pick = (cells) => cells[Math.floor(random() * cells.length)].at;
  let mainland = [];
  while (mainland.length < data.hexes.length / 2) {
    mainland = engine.cellsWithin(map, { from: pick(data.hexes), effort: Infinity });
  }
  const origin = pick(mainland);
  return {
    "new routes": Array.from({ length: count }, () => ({ from: pick(mainland), to: pick(mainland) })),
    "destinations from one origin": Array.from({ length: DESTINATIONS }, () => ({ from: origin, to: pick(mainland) })),
  };
}

export default async function ({ engine }) {
  const rows = [];
  for (const [side, count] of Object.entries(NEW_ROUTES)) {
    const data = geography(Number(side));
    const { finders, effortOf, graphTime } = peersOn(data);
    const size = `${side} x ${side}`;
    rows.push(
      { name: `${size}: createMap, with validation`, value: timed(() => engine.createMap(data))[0], unit: "ms" },
      { name: `${size}: ngraph's graph, from ready-made costs`, value: graphTime, unit: "ms" },
    );
    for (const [task, trips] of Object.entries(tripsOn(engine, data, count))) {
      // A few trips warm everyone up, check our answers, and show which peer is the one to beat.
      const sample = trips.slice(0, count / 4);
      const warmMap = engine.createMap(data);
      for (const trip of sample) {
        if (Math.abs(engine.findRoute(warmMap, trip).effort - effortOf(trip)) > 1e-6)
          throw new Error("Efforts differ.");
      }
      const [[peer, find]] = Object.entries(finders)
        .map(([name, find]) => [name, find, Math.min(...[1, 2].map(() => timed(() => sample.forEach(find))[0]))])
        .sort((a, b) => a[2] - b[2]);
      const [theirs] = medianRound(ROUNDS[side], () => timed(() => trips.forEach(find)));
      const [ours, each] = medianRound(ROUNDS[side], () => {
        const map = engine.createMap(data);
        return timed(() => trips.map((trip) => timed(() => engine.findRoute(map, trip))[0]));
      });
      const name = `${size}: ${trips.length} ${task}`;
      rows.push(
        {
          name: `${name}, against ${peer}`,
          value: theirs / ours,
          unit: "x",
          target: { min: task === "new routes" ? 5 : 50 },
        },
        { name: `${name}, in all`, value: ours, unit: "ms" },
        { name: `${name}, the slowest`, value: Math.max(...each), unit: "ms" },
      );
    }
  }
  return rows;
}
