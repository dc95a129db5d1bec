import { PictureGuesser } from "../../src/engine/map/picture/guesser";
import { CELL } from "../engine/map/picture/land";
import { inked, painterly, stamped } from "../engine/map/picture/styles";
import { teach } from "../engine/map/picture/teach";

const CLICKS = 25;
const TRIES = 11;

/** Each try starts from other examples. The guesser's constants were chosen on other seeds, and with no inked picture. */
export default async function () {
  return Object.entries({ painterly: painterly(1), stamped: stamped(2), inked: inked(3) }).flatMap(([style, land]) => {
    const start = performance.now();
    const guesser = new PictureGuesser(land.picture, land.cells, CELL);
    const first = teach(guesser, land, CLICKS, 0);
    const elapsed = performance.now() - start;
    const others = Array.from({ length: TRIES - 1 }, (_, index) => teach(guesser, land, CLICKS, index + 1));
    const shares = [first, ...others].sort((a, b) => a - b);
    return [
      {
        name: `Picture, ${style}: hexes right after ${CLICKS} clicks, median`,
        value: 100 * shares[TRIES >> 1],
        unit: "%",
      },
      { name: `Picture, ${style}: the worst of ${TRIES} tries`, value: 100 * shares[0], unit: "%" },
      {
        name: `Picture, ${style}: reading 600 hexes, and every guess`,
        value: elapsed,
        unit: "ms",
        target: { max: 2000 },
      },
    ];
  });
}
