import { Refusal } from "../../refusal";

const MEGABYTE = 1_000_000;
const MAX_QUOTED_CHARACTERS = 40;

/** For a packed file, this holds both before and after unpacking. */
export const MAX_FILE_BYTES = 64 * MEGABYTE;

export function refuseSize(): never {
  throw new Refusal("file-size", { megabytes: MAX_FILE_BYTES / MEGABYTE });
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("file-encoding");
  }
}

/** A piece of the file, short enough for a message. */
export function excerpt(text: string): string {
  return text.length > MAX_QUOTED_CHARACTERS ? `${text.slice(0, MAX_QUOTED_CHARACTERS)}…` : text;
}

/** "Forest (dense)", "forest_dense" and " FOREST-DENSE" are the same two words. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
