import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { fixedD20 } from "./environment";

const randomSeed = () => crypto.getRandomValues(new Int32Array(1))[0];

let generator = xoroshiro128plus(randomSeed());
let scripted: Record<number, number[]> = {};
const fixed: Record<number, number | undefined> = { 20: fixedD20 };

/** How tests steer this page's dice. A scripted face comes before a fixed one, and a fixed one before chance. */
export const dice = {
  /** Every die rolled so far. */
  log: [] as { faces: number; result: number }[],
  /** The next faces for each size of die: `{ 20: [1, 17], 6: [4] }`. */
  script(faces: Record<number, number[]>): void {
    scripted = structuredClone(faces);
  },
  /** Every die of this size shows that face, or rolls freely again without one. */
  fix(faces: number, face?: number): void {
    fixed[faces] = face;
  },
  seed(seed: number): void {
    generator = xoroshiro128plus(seed);
    generator.jump();
  },
};

export function rollDie(faces: number): number {
  const result = scripted[faces]?.shift() ?? fixed[faces] ?? uniformInt(generator, 1, faces);
  dice.log.push({ faces, result });
  return result;
}

export const randomUniform = (): number => uniformInt(generator, 0, 2 ** 32 - 1) / 2 ** 32;
