/** What a token's move is made of: complete waypoints, the sections between checkpoints, and the record that hooks get. */
import { type Data, generation, systemId } from "../../core/environment";
import { CONFIG } from "../../core/globals";
import { knownKeys, violation } from "../../core/strict";
import { randomID } from "../../core/utils";
import type { TokenDocument } from "./token";

export const POSITION_FIELDS = ["x", "y", "elevation", "width", "height", "shape"];
if (generation === 14) POSITION_FIELDS.push("level", "depth");
const WAYPOINT_FIELDS = [...POSITION_FIELDS, "action", "snapped", "explicit", "checkpoint"];
const METHODS = ["api", "config", "dragging", "keyboard", "paste", "undo"];

const ACTION_NAMES = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];
export const MOVEMENT_ACTIONS = Object.fromEntries(
  ACTION_NAMES.map((name) => [name, { teleport: ["blink", "displace"].includes(name), measure: name !== "displace" }]),
);

export const positionOf = (data: Data): Data => Object.fromEntries(POSITION_FIELDS.map((key) => [key, data[key]]));
export const actionOf = ({ action }: Data): Data =>
  CONFIG.Token.movement.actions[action] ?? violation(`There is no movement action "${action}".`);

/** Fills in each waypoint from the one before it. The last is always a checkpoint. */
export function completeWaypoints(token: TokenDocument, waypoints: Data[]): Data[] {
  let previous: Data = { ...positionOf(token._source), action: token.movementAction };
  return waypoints.map((given, index) => {
    knownKeys("A movement waypoint", given, [...WAYPOINT_FIELDS, "intermediate"]);
    const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    const waypoint = { ...previous, snapped: false, explicit: false, checkpoint: false, ...stated } as Data;
    if (!Number.isInteger(waypoint.x) || !Number.isInteger(waypoint.y)) {
      violation(`A waypoint's x and y are whole pixels, not ${waypoint.x} and ${waypoint.y}.`);
    }
    actionOf(waypoint);
    previous = waypoint;
    return { ...waypoint, checkpoint: waypoint.checkpoint || index === waypoints.length - 1 };
  });
}

/** Adds a waypoint for each cell between two waypoints. */
export function withCellsBetween(token: TokenDocument, waypoints: Data[]): Data[] {
  const { grid } = token.parent!;
  return waypoints.flatMap((waypoint, index) => {
    const last = { ...waypoint, intermediate: false };
    if (index === 0 || actionOf(waypoint).teleport) return [last];
    const cells = grid.getDirectPath([waypoints[index - 1], waypoint].map((end) => token._flatCenter(end)));
    const between = cells.slice(1, -1).map((cell: Data) => ({
      ...waypoint,
      ...token._positionCenteredOn(grid.getCenterPoint(cell)),
      ...{ snapped: true, explicit: false, checkpoint: false, intermediate: true },
    }));
    return [...between, last];
  });
}

export function measure(token: TokenDocument, waypoints: Data[], options: Data = {}) {
  const path = waypoints.map((waypoint) => ({
    ...token._flatCenter(waypoint),
    ...actionOf({ action: waypoint.action ?? token.movementAction }),
  }));
  return token.parent!.grid.measurePath(path, options);
}

function section(token: TokenDocument, from: Data, waypoints: Data[]): Data {
  const { distance, cost, spaces, diagonals } = measure(token, [from, ...waypoints]);
  return { waypoints, distance, cost, spaces, diagonals };
}

/** The record of a move along the path as far as its first checkpoint. The rest is pending. */
export function describeMovement(token: TokenDocument, path: Data[], settings: Data = {}): Data {
  const { method = "api", chain = [], constrained = false, constrainOptions = {} } = settings;
  if (!METHODS.includes(method)) violation(`There is no movement method "${method}".`);
  knownKeys("constrainOptions", constrainOptions, ["ignoreWalls", "ignoreCost", "ignoreTokens", "preview", "history"]);
  const origin = positionOf(token._source);
  const reached = path.findIndex(({ checkpoint }) => checkpoint) + 1;
  const destination = positionOf(path[reached - 1]);
  const nothing = section(token, origin, []);
  return {
    ...{ id: randomID(), chain, origin, destination, method, constrained, constrainOptions, recorded: false },
    passed: section(token, origin, path.slice(0, reached)),
    pending: section(token, destination, path.slice(reached)),
    history: { recorded: nothing, unrecorded: nothing, distance: 0, cost: 0, spaces: 0, diagonals: 0 },
    autoRotate: settings.autoRotate ?? false,
    showRuler: settings.showRuler ?? false,
  };
}

let stepsBeforeObstacle = Infinity;

/** For tests: ends the next move after so many cells, as a region's behaviour or another module might. */
export function cutNextMoveAfter(cells: number): void {
  stepsBeforeObstacle = cells;
}

/** By default in dnd5e, a creature cannot walk through another that is not on its side. Sizes are left out here. */
function isBlocked(token: TokenDocument, step: Data): boolean {
  const isCreature = ({ actor }: Data) => ["character", "npc"].includes(actor?.type);
  if (systemId !== "dnd5e" || !token.object || !isCreature(token)) return false;
  const cellOf = (of: Data, position: Data) => JSON.stringify(token.parent!.grid.getOffset(of._flatCenter(position)));
  const foes = token.parent!.tokens.filter(
    ({ disposition, hidden }: Data) => !hidden && disposition !== token.disposition,
  );
  return foes.some((foe: Data) => isCreature(foe) && cellOf(foe, foe._source) === cellOf(token, step));
}

/** The part of the path that is free. Nothing stops a displacement. */
export function constrain(token: TokenDocument, path: Data[], { ignoreTokens = false }: Data = {}): Data[] {
  if (path.every(({ action }) => action === "displace")) return path;
  const blockedAt = ignoreTokens ? -1 : path.findIndex((step) => step.action !== "displace" && isBlocked(token, step));
  const free = path.slice(0, Math.min(stepsBeforeObstacle, blockedAt < 0 ? Infinity : blockedAt));
  stepsBeforeObstacle = Infinity;
  return free.map((step, index) =>
    index < free.length - 1 ? step : { ...step, checkpoint: true, intermediate: false },
  );
}
