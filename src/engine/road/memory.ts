import type { DatedEvent } from "../journey/events";
import { truePlace } from "../journey/place";
import type { PartyState } from "../journey/state";
import type { At } from "../map/data";
import { keyOf, sameCell } from "../map/geometry";
import type { Pace, RuleSet } from "../rules/schema";

export type Acquaintance = Pace["memory"];

/** On Wisdom checks to find a place again and Charisma checks with its residents. */
export const MEMORY_BONUS: Readonly<Record<Acquaintance, number>> = { none: 0, passing: 0, close: 2 };

/** Worst first. A cell's index here takes two bits. */
const LEVELS: readonly Acquaintance[] = ["none", "passing", "close"];
const SIDE = 8;

/** Blocks of 8 x 8 cells, each a hexadecimal number, by their column and row. */
export type Blocks = Record<string, string>;

function slotOf([column, row]: At): { key: string; shift: bigint } {
  const block: At = [Math.floor(column / SIDE), Math.floor(row / SIDE)];
  const index = column - block[0] * SIDE + (row - block[1] * SIDE) * SIDE;
  return { key: keyOf(block), shift: BigInt(2 * index) };
}

const bitsOf = (block = "0"): bigint => BigInt(`0x${block}`);

export function recall(blocks: Readonly<Blocks>, at: At): Acquaintance {
  const { key, shift } = slotOf(at);
  return LEVELS[Number((bitsOf(blocks[key]) >> shift) & 3n)] ?? "none";
}

/** Keeps the best so far. */
export function learn(blocks: Blocks, at: At, level: Acquaintance): void {
  const gain = LEVELS.indexOf(level) - LEVELS.indexOf(recall(blocks, at));
  const { key, shift } = slotOf(at);
  if (gain > 0) blocks[key] = (bitsOf(blocks[key]) + (BigInt(gain) << shift)).toString(16);
}

export function* knownCells(blocks: Readonly<Blocks>): Generator<{ at: At; level: Acquaintance }> {
  for (const [key, block] of Object.entries(blocks)) {
    const [left = 0, top = 0] = key.split("_").map((number) => Number(number) * SIDE);
    for (let bits = bitsOf(block), index = 0; bits > 0n; bits >>= 2n, index++) {
      const level = LEVELS[Number(bits & 3n)] ?? "none";
      if (level !== "none") yield { at: [left + (index % SIDE), top + Math.floor(index / SIDE)], level };
    }
  }
}

export function merged(first: Readonly<Blocks>, ...others: Readonly<Blocks>[]): Blocks {
  const all = { ...first };
  for (const other of others) for (const { at, level } of knownCells(other)) learn(all, at, level);
  return all;
}

/**
 * What a party knows of a map. While it is lost, the cells that it really crosses are kept apart in `truth`, and those
 * that it thinks it crosses in `belief`, so that what players are shown looks like any other journey's.
 */
export interface Memory {
  known: Blocks;
  truth: Blocks;
  belief: Blocks;
}

/** A cell that the party knew before it came back, as it believes. */
export interface Return {
  day: number;
  at: At;
  level: Acquaintance;
}

function findOut(memory: Memory): void {
  Object.assign(memory, { known: merged(memory.known, memory.truth), truth: {}, belief: {} });
}

/** Adds what the events teach to `memory`. Gives each cell entered, with how well it was known until then. */
export function remember(memory: Memory, rules: RuleSet, before: PartyState, events: readonly DatedEvent[]): Return[] {
  if (!before.lost) findOut(memory);
  let [believed, real] = [before.place?.at, truePlace(before)?.at];
  const returns: Return[] = [];

  const lookAround = (pace: string): void => {
    const level = rules.paces[pace]?.memory ?? "none";
    if (!believed || !real) return;
    const astray = !sameCell(believed, real);
    learn(astray ? memory.truth : memory.known, real, level);
    if (astray) learn(memory.belief, believed, level);
  };
  const comeTo = (at: At, day: number): void => {
    const [known, imagined] = [recall(memory.known, at), recall(memory.belief, at)];
    returns.push({ day, at, level: LEVELS.indexOf(imagined) > LEVELS.indexOf(known) ? imagined : known });
    believed = at;
  };

  for (const event of events) {
    if (event.type === "entered") {
      lookAround(event.pace);
      if (event.view !== "truth") comeTo(event.at, event.day);
      if (event.view !== "belief") real = event.at;
      lookAround(event.pace);
    } else if (event.type === "turn" || event.type === "searched") lookAround(event.pace);
    else if (event.type === "found") {
      memory.belief = {};
      if (event.at && event.moved) comeTo(event.at, event.day);
      findOut(memory);
    }
  }
  return returns;
}
