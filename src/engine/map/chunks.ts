/**
 * Cells as text, in squares of 16 by 16, so that a stroke rewrites only the few chunks that it touches.
 *
 * A chunk is `palette|runs`, or empty if it is blank. The palette's cells are split by `;`, and each is a terrain,
 * then `,condition` and `/direction kind` as often as needed, with `?` after a hidden link. The runs snake from row
 * to row: a letter for the palette's entry (52 further on for each `~` before it), then a count if that is above 1.
 * The format's version is stored beside the chunks.
 */
import { Refusal } from "../refusal";
import { BLANK_CELL, type Cell, cellOf } from "./cell";
import type { At } from "./data";
import { type Bounds, keyOf } from "./geometry";

const CHUNK_SIDE = 16;
export const CHUNK_CELLS = CHUNK_SIDE ** 2;

/** Each of these ids is stored as its number. They are part of the format: add to the end, and never reorder. */
// prettier-ignore
const COMMON_IDS = [
  "plains", "hills", "mountains", "forest-sparse", "forest-medium", "forest-dense", "water", "swamp", "road", "river",
  "desert", "jungle", "moor", "tundra", "impassable", "highway", "cobbled", "track", "trail", "poor-trail",
  "extreme-climate", "giant-terrain", "poor-visibility", "river-crossing", "snow", "snow-heavy",
];
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ID = String.raw`(?:\d{1,2}|[a-z][a-z0-9-]{0,39})`;
const CELL = new RegExp(String.raw`^(?:${ID}|-)?(?:,${ID})*(?:/[0-3]${ID}\??)*$`);
const RUN = /(~*)([a-zA-Z])(\d*)/gy;

/** Cells mostly come in runs from one chunk, and making its key is the dearest part of reading one. */
let latest = { across: 0, down: 0, key: keyOf([0, 0]) };

export function chunkKeyOf(at: At): string {
  const across = Math.floor(at[0] / CHUNK_SIDE);
  const down = Math.floor(at[1] / CHUNK_SIDE);
  if (across !== latest.across || down !== latest.down) latest = { across, down, key: keyOf([across, down]) };
  return latest.key;
}

export function chunkBounds(key: string): Bounds {
  const [left = 0, top = 0] = key.split("_").map((number) => Number(number) * CHUNK_SIDE);
  return { left, top, right: left + CHUNK_SIDE - 1, bottom: top + CHUNK_SIDE - 1 };
}

/** A cell's place in its chunk. */
export function slotOf([column, row]: At): number {
  const last = CHUNK_SIDE - 1;
  return (row & last) * CHUNK_SIDE + ((row & 1 ? ~column : column) & last);
}

function writeId(id: string): string {
  return COMMON_IDS.includes(id) ? String(COMMON_IDS.indexOf(id)) : id;
}

function writeCell({ terrain, conditions, links }: Cell): string {
  const paths = links.map(({ direction, kind, hidden }) => `/${direction}${writeId(kind)}${hidden ? "?" : ""}`);
  return [terrain, ...conditions].map(writeId).join() + paths.join("");
}

export function encodeChunk(cells: readonly Cell[]): string {
  const palette = [...new Set(cells)];
  if (palette.length === 1 && palette[0] === BLANK_CELL) return "";
  let runs = "";
  let count = 0;
  for (const [slot, cell] of cells.entries()) {
    count++;
    if (cells[slot + 1] === cell) continue;
    const entry = palette.indexOf(cell);
    runs += "~".repeat(entry / LETTERS.length) + LETTERS.charAt(entry % LETTERS.length) + (count > 1 ? `${count}` : "");
    count = 0;
  }
  return `${palette.map(writeCell).join(";")}|${runs}`;
}

function damaged(): never {
  throw new Refusal("map-damaged");
}

function readId(text: string): string {
  return /^\d/.test(text) ? (COMMON_IDS[Number(text)] ?? damaged()) : text;
}

function readCell(text: string): Cell {
  if (!CELL.test(text)) damaged();
  const [land = "", ...paths] = text.split("/");
  const [terrain = "", ...conditions] = land.split(",").map(readId);
  const links = paths.map((path) => ({
    direction: Number(path.charAt(0)),
    kind: readId(path.slice(1).replace("?", "")),
    hidden: path.endsWith("?"),
  }));
  return cellOf({ terrain, conditions, links });
}

export function decodeChunk(text: string): Cell[] {
  const cells = new Array<Cell>(CHUNK_CELLS).fill(BLANK_CELL);
  if (text === "") return cells;
  const [paletteText = "", runs = "", ...rest] = text.split("|");
  const palette = paletteText.split(";").map(readCell);
  let [filled, read] = [0, 0];
  for (const [run, laps = "", letter = "", count] of runs.matchAll(RUN)) {
    const cell = palette[laps.length * LETTERS.length + LETTERS.indexOf(letter)] ?? damaged();
    cells.fill(cell, filled, (filled += count ? Number(count) : 1));
    read += run.length;
  }
  return filled === CHUNK_CELLS && read === runs.length && rest.length === 0 ? cells : damaged();
}
