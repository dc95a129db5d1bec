import { linksToward, setLinks } from "../../../engine/map/cell";
import type { At } from "../../../engine/map/data";
import { directionTo } from "../../../engine/map/geometry";
import { TRACKLESS } from "../../../engine/rules/ground";
import type { Stroke } from "../../../foundry/map/stroke";
import { currentRules } from "../../../foundry/rules";
import type { Board, Handlers } from "../tool";
import { cursor } from "./cursor";
import { strokeHandlers } from "./dragging";
import { kit } from "./kit";

/** A pointer that only clips a cell's corner would leave a kink in the path. This is a share of the cell's width. */
const HEART_RADIUS = 0.42;

/** A path replaces the path on that step, and a river the river. "No path" rubs out the path, or failing that, the river. */
function link(stroke: Stroke, to: At, from?: At): void {
  if (!from || !stroke.grid.map.has(from) || !stroke.grid.map.has(to)) return;
  const { paths } = currentRules();
  const forBoats = (kind: string): boolean => paths[kind]?.boatsOnly ?? false;
  const links = linksToward(stroke, from, directionTo(stroke.layout, from, to));
  const others = links.filter(({ kind }) => forBoats(kind) !== forBoats(kit.path));
  if (kit.path === TRACKLESS) setLinks(stroke, from, to, others.length < links.length ? others : []);
  else setLinks(stroke, from, to, [...others, { kind: kit.path, hidden: kit.hidden }]);
}

export function pathTool(board: Board): Handlers {
  const { scene } = board.sceneMap;
  const handlers = strokeHandlers(board, {
    enter: link,
    isIn: (pointer, centre) => Math.hypot(pointer.x - centre.x, pointer.y - centre.y) < HEART_RADIUS * scene.grid.size,
  });
  return { ...handlers, hover: cursor(board) };
}
