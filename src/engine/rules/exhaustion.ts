/** All that one level of exhaustion does, the lower levels included. */
export interface ExhaustionLevel {
  speedFactor: number;
  speedLossFeet: number;
  saveBonus: number;
  checkBonus: number;
  saveDisadvantage: boolean;
  checkDisadvantage: boolean;
}

/** A game system's exhaustion, for looking ahead. Real play reads the sheets instead. */
export interface ExhaustionTrack {
  /** From level 0 to the highest. */
  levels: readonly ExhaustionLevel[];
  /** Whether the highest level kills. */
  deadly: boolean;
}

const RESTED: ExhaustionLevel = {
  speedFactor: 1,
  speedLossFeet: 0,
  saveBonus: 0,
  checkBonus: 0,
  saveDisadvantage: false,
  checkDisadvantage: false,
};

export function exhaustionTrack(
  highestLevel: number,
  deadly: boolean,
  effects: (level: number) => Partial<ExhaustionLevel> = () => ({}),
): ExhaustionTrack {
  return { deadly, levels: Array.from({ length: highestLevel + 1 }, (_, level) => ({ ...RESTED, ...effects(level) })) };
}

export const FIFTH_EDITION_EXHAUSTION: Readonly<Record<"2014" | "2024", ExhaustionTrack>> = {
  2014: exhaustionTrack(6, true, (level) => ({
    speedFactor: level >= 5 ? 0 : level >= 2 ? 0.5 : 1,
    checkDisadvantage: level >= 1,
    saveDisadvantage: level >= 3,
  })),
  2024: exhaustionTrack(6, true, (level) => ({
    speedLossFeet: 5 * level,
    saveBonus: -2 * level,
    checkBonus: -2 * level,
  })),
};

export function effectsAt(track: ExhaustionTrack, level: number): ExhaustionLevel {
  return track.levels[Math.min(level, track.levels.length - 1)] ?? RESTED;
}

/** The speed at level `to` of someone who has `feet` at level `from`. */
export function speedAtLevel(track: ExhaustionTrack, feet: number, from: number, to: number): number {
  if (from === to) return feet;
  const [before, after] = [effectsAt(track, from), effectsAt(track, to)];
  // A speed of nothing does not tell what it was.
  if (feet === 0 || before.speedFactor === 0) return 0;
  return Math.max(0, (feet / before.speedFactor + before.speedLossFeet - after.speedLossFeet) * after.speedFactor);
}
