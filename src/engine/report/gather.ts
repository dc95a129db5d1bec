import type { Note } from "./report";

/** What is often told of the whole party at once. These sentences must read well with a list of names. */
const SHARED = /^(exhaustion-(?!overruled)|lingers$)/;

/** One line of a card: a note, and the other travellers of whom the same is told. */
export interface Line {
  note: Note;
  alsoOf: string[];
}

/** Travellers who fared alike share a line, and one who lost several levels in a row is told of once, at the last. */
export function gatherNotes(notes: readonly Note[]): Line[] {
  const lines: Line[] = [];
  let lineOf = new Map<unknown, Line>();
  let lastCode = "";
  for (const [index, note] of notes.entries()) {
    const { code, travellerId, facts } = note;
    const line: Line = { note, alsoOf: [] };
    if (travellerId === undefined || !SHARED.test(code)) {
      lines.push(line);
      continue;
    }
    if (code !== lastCode) [lineOf, lastCode] = [new Map<unknown, Line>(), code];
    if (notes.slice(index + 1).find((later) => later.travellerId === travellerId)?.code === code) continue;
    const alike = lineOf.get(facts.level);
    if (alike) alike.alsoOf.push(travellerId);
    else {
      lineOf.set(facts.level, line);
      lines.push(line);
    }
  }
  return lines;
}
