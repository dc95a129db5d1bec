import { BLANK_CELL, type Cell, cellOf, linksAt, OFF_MAP, setLinks, UNPAINTED } from "../../../engine/map/cell";
import type { At } from "../../../engine/map/data";
import { cellsAround, neighbourOf } from "../../../engine/map/geometry";
import { patchAround } from "../../../engine/map/patch";
import { Stroke } from "../../../foundry/map/stroke";
import { currentRules } from "../../../foundry/rules";
import { chooseTool } from "../layer";
import type { Board, Handlers, Pointer } from "../tool";
import { cellUnder, cursor } from "./cursor";
import { strokeHandlers } from "./dragging";
import { choose, kit } from "./kit";

/** A condition takes the place of the others in its group, so light snow can be painted over heavy. */
function painted(cell: Cell): Cell {
  const { table, id } = kit.paint;
  if (table === "terrains") return cellOf({ ...cell, terrain: id });
  if (cell.terrain === OFF_MAP) return cell;
  const { conditions } = currentRules();
  const group = conditions[id]?.group;
  const others = cell.conditions.filter((other) => other !== id && (!group || conditions[other]?.group !== group));
  return cellOf({ ...cell, conditions: [...others, id] });
}

function erase(stroke: Stroke, at: At): void {
  const erases = (what: typeof kit.erases): boolean => kit.erases === what || kit.erases === "all";
  if (!stroke.grid.frame.shows(at)) return;
  for (const { direction } of erases("paths") ? linksAt(stroke, at) : []) {
    setLinks(stroke, at, neighbourOf(stroke.layout, at, direction), []);
  }
  const cell = stroke.cellAt(at);
  const { terrain } = erases("terrain") ? BLANK_CELL : cell;
  const { conditions } = erases("conditions") ? BLANK_CELL : cell;
  stroke.setCell(at, cellOf({ ...cell, terrain, conditions }));
}

function brushOf(board: Board, touch: (stroke: Stroke, at: At) => void): Handlers {
  const enter = (stroke: Stroke, centre: At): void => {
    for (const at of cellsAround(stroke.layout, centre, kit.reach)) touch(stroke, at);
  };
  return { ...strokeHandlers(board, { enter }), hover: cursor(board, () => kit.reach) };
}

export function brush(board: Board): Handlers {
  return brushOf(board, (stroke, at) => {
    stroke.setCell(at, painted(stroke.cellAt(at)));
  });
}

export function eraser(board: Board): Handlers {
  return brushOf(board, erase);
}

export function fill(board: Board): Handlers {
  return {
    hover: cursor(board),
    async press(pointer) {
      const stroke = new Stroke(board.sceneMap);
      const start = cellUnder(board, pointer);
      if (!start) return;
      const { map, frame } = stroke.grid;
      for (const at of patchAround(map, start, (cell) => frame.shows(cell)))
        stroke.setCell(at, painted(stroke.cellAt(at)));
      await stroke.save();
    },
  };
}

/** Takes up a cell's terrain; with Shift, or where nothing else is painted, its condition. */
export function eyedropper(board: Board): Handlers {
  return {
    hover: cursor(board),
    async press(pointer: Pointer) {
      const { map } = board.sceneMap.requireGrid();
      const at = cellUnder(board, pointer);
      const land = at && map.landAt(at);
      if (!land) return;
      const [condition] = pointer.shiftKey || map.cellAt(at).terrain === UNPAINTED ? land.conditions : [];
      choose({ paint: condition ? { table: "conditions", id: condition } : { table: "terrains", id: land.terrain } });
      await chooseTool("brush");
    },
  };
}
