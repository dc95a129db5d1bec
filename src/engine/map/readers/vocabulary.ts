import { TERRAINS } from "../../rules/sets/common";
import type { PlaceKind } from "../data";
import type { ReadOptions } from "./reading";
import { wordsOf } from "./text";

/** Words, in the singular, by what they mean. Where a hex has two, the earlier wins: wooded hills are hills. */
type Glossary<Meaning extends string = string> = readonly (readonly [Meaning, ReadonlySet<string>])[];

function glossary<Meaning extends string>(entries: readonly (readonly [Meaning, string])[]): Glossary<Meaning> {
  return entries.map(([meaning, words]) => [meaning, new Set(words.split(" "))]);
}

const GROUND = glossary([
  ["impassable", "impassable impassible"],
  ["water", "water ocean sea lake shoal reef lagoon"],
  ["mountains", "mountain mountainous peak volcano alpine"],
  ["swamp", "swamp marsh marshland wetland bog fen mire mangrove"],
  ["jungle", "jungle rainforest"],
  ["hills", "hill hilly foothill highland badland"],
  ["forest-medium", "forest forested wood wooded woodland tree fir taiga"],
  ["tundra", "tundra snowfield glacier ice arctic"],
  ["desert", "desert dune"],
  ["forest-sparse", "bush brush brushland scrub scrubland shrubland"],
  ["moor", "moor moorland heath heathland"],
  ["plains", "plain grass grassland prairie steppe savanna savannah meadow field farmland grazing clear"],
]);

const DENSITY = glossary([
  ["forest-dense", "dense heavy thick deep"],
  ["forest-sparse", "sparse light thin"],
  ["forest-medium", "medium"],
]);

/** These describe ground without changing what it is. */
const DETAIL = glossary([["detail", "flat land deciduous evergreen mixed pine sandy rocky rolling grassy open"]]);

const PLACES = glossary<PlaceKind>([
  ["settlement", "settlement city town village thorp thorpe hamlet capital metropolis castle keep fort fortress"],
  ["roadhouse", "roadhouse inn tavern"],
  ["water", "oasis spring well"],
  ["interest", "ruin tower cave shrine temple cathedral church dungeon mine pyramid house hut camp law chaos"],
]);

const PATH_KINDS = glossary([
  ["river", "river stream creek canal"],
  ["highway", "highway"],
  ["cobbled", "cobbled paved"],
  ["road", "road"],
  ["track", "track"],
  ["trail", "trail path footpath"],
]);

function meaningsOf<Meaning extends string>(entries: Glossary<Meaning>, words: readonly string[]): Meaning[] {
  const forms = words.flatMap((word) => [word, word.replace(/s$|\d$/, ""), word.replace(/es$/, "")]);
  return entries.filter(([, known]) => forms.some((form) => known.has(form))).map(([meaning]) => meaning);
}

export function placeKindOf(text: string): PlaceKind | undefined {
  return meaningsOf(PLACES, wordsOf(text))[0];
}

export function pathKindOf(text: string): string | undefined {
  const words = wordsOf(text);
  const [kind] = meaningsOf(PATH_KINDS, words);
  return kind === "trail" && words.includes("poor") ? "poor-trail" : kind;
}

export interface TerrainGuess {
  terrain: string | undefined;
  /** The text names this terrain and says nothing else, unlike "Sea of grass" or "Forest/hills". */
  exact: boolean;
}

/** The same for texts that differ only in case, punctuation or the order of their words. */
export function spellingOf(text: string): string {
  return wordsOf(text).sort().join(" ") || text;
}

function guessFromGlossary(text: string): TerrainGuess {
  const words = wordsOf(text);
  const [ground, ...rivals] = meaningsOf(GROUND, words);
  const [density, ...otherDensities] = meaningsOf(DENSITY, words);
  const isKnown = (word: string): boolean => meaningsOf([...GROUND, ...DENSITY, ...DETAIL], [word]).length > 0;
  return {
    terrain: ground === "forest-medium" ? (density ?? ground) : ground,
    exact: ground !== undefined && rivals.length + otherDensities.length === 0 && words.every(isKnown),
  };
}

/** Turns a file's words into terrains that the rules have. A map repeats few texts many times, so each is worked out once. */
export function terrainGuesser({ terrains }: ReadOptions): (text: string) => TerrainGuess {
  const ids = Object.keys(terrains ?? TERRAINS);
  const idBySpelling = new Map([
    ...Object.entries(terrains ?? {}).map(([id, name]) => [spellingOf(name), id] as const),
    ...ids.map((id) => [spellingOf(id), id] as const),
  ]);
  const guess = (text: string): TerrainGuess => {
    const named = idBySpelling.get(spellingOf(text));
    if (named !== undefined) return { terrain: named, exact: true };
    const found = guessFromGlossary(text);
    return ids.includes(found.terrain ?? "") ? found : { terrain: undefined, exact: false };
  };
  const guesses = new Map<string, TerrainGuess>();
  return (text) => {
    const found = guesses.get(text) ?? guess(text);
    guesses.set(text, found);
    return found;
  };
}
