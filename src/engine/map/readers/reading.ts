import { type Layout, type MapData, settingsOf } from "../data";

export interface ReadOptions {
  /** For a format that does not say how its hexes lie. By default even columns sit lower, as on most numbered hex paper. */
  layout?: Layout;
  /** The names, by id, of the terrains that may be used. By default, the built-in ones. */
  terrains?: Readonly<Record<string, string>>;
}

export interface MapReading {
  /** Until the GM has chosen, a hex with an unknown word has our best guess, or is unpainted. */
  map: MapData;
  /** The file's terrain words that need the GM's choice. */
  unknown: string[];
  /** For each of those words, its hexes, as indexes into `map.hexes`. */
  unknownHexes: number[][];
  /** The file's words for lines and symbols that mean nothing to a traveller, such as "border". */
  leftOut: string[];
  /** The file does not state its layout. */
  layoutAssumed: boolean;
}

/** The map, with the terrain that the GM chose for each unknown word. `null` leaves a word's hexes unpainted. */
export function settleWords(reading: MapReading, choices: ReadonlyMap<string, string | null>): MapData {
  const { defaultTerrain } = settingsOf(reading.map);
  const hexes = [...reading.map.hexes];
  reading.unknown.forEach((word, position) => {
    const choice = choices.get(word);
    if (choice === undefined) return;
    for (const index of reading.unknownHexes[position] ?? []) {
      const hex = hexes[index];
      if (hex) hexes[index] = { ...hex, terrain: choice ?? defaultTerrain, unpainted: choice === null };
    }
  });
  return { ...reading.map, hexes };
}
