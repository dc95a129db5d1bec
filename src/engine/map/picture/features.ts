/** As a canvas gives it: red, green, blue and alpha, row by row. */
export interface Picture {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

/** A cell's centre, in the picture's pixels. */
export interface Centre {
  x: number;
  y: number;
}

/** What a cell looks like, as `FEATURE_COUNT` numbers. */
export type Look = Float32Array;

/** A cell is looked at through a square of this many samples a side, of which the round middle counts. */
const SIDE = 24;
/** Of the distance between centres. It keeps clear of grid lines, and of neighbours where the grid is a little off. */
const WINDOW = 0.84;
/** A picture scaled to this has two whole pixels to each sample. */
export const IDEAL_CELL_PIXELS = (2 * SIDE) / WINDOW;
const QUANTILES = [0.03, 0.1, 0.25, 0.5, 0.75, 0.9, 0.97];
/** In samples: from fine hatching to whole symbols. */
const GRAINS = [1, 2, 4];
// prettier-ignore
const SLANTS = [[1, 0], [1, 1], [0, 1], [-1, 1]] as const;
const LIGHTNESS = 0;

/** Colour: seven levels on each of three axes. Texture: four slants at three grains, and how much of the cell has each grain. */
export const FEATURE_COUNT = 3 * QUANTILES.length + GRAINS.length * (SLANTS.length + 1);

const isInside = (column: number, row: number): boolean =>
  Math.hypot(column - (SIDE - 1) / 2, row - (SIDE - 1) / 2) <= SIDE / 2;

const SAMPLES = Array.from(
  { length: SIDE ** 2 },
  (_, index) => [index % SIDE, Math.floor(index / SIDE)] as const,
).filter(([column, row]) => isInside(column, row));

/** For each grain and slant, the pairs of samples that lie that far apart, one after the other. */
const PAIRS = GRAINS.map((grain) =>
  SLANTS.map(([across, down]) => {
    const indexes = new Map(SAMPLES.map(([column, row], index) => [`${column},${row}`, index]));
    return Uint16Array.from(
      SAMPLES.flatMap(([column, row], index) => {
        const other = indexes.get(`${column + grain * across},${row + grain * down}`);
        return other === undefined ? [] : [index, other];
      }),
    );
  }),
);

type Planes = readonly [lightness: Float32Array, redGreen: Float32Array, yellowBlue: Float32Array];

/** Each sample is the mean of the pixels under it, so that thin lines count wherever they fall. */
function sample({ data, width, height }: Picture, centre: Centre, cellPixels: number, planes: Planes): void {
  const step = (WINDOW * cellPixels) / SIDE;
  const span = Math.max(1, Math.round(step));
  const origin = (middle: number): number => middle - (step * (SIDE - 1) + span - 1) / 2;
  const [originX, originY] = [origin(centre.x), origin(centre.y)];
  SAMPLES.forEach((place, index) => {
    const left = Math.max(0, Math.min(width - span, Math.floor(originX + place[0] * step)));
    const top = Math.max(0, Math.min(height - span, Math.floor(originY + place[1] * step)));
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let y = top; y < top + span; y++) {
      for (let byte = 4 * (y * width + left), end = byte + 4 * span; byte < end; byte += 4) {
        red += data[byte] ?? 0;
        green += data[byte + 1] ?? 0;
        blue += data[byte + 2] ?? 0;
      }
    }
    planes[0][index] = (0.3 * red + 0.59 * green + 0.11 * blue) / span ** 2;
    planes[1][index] = (red - green) / span ** 2;
    planes[2][index] = ((red + green) / 2 - blue) / span ** 2;
  });
}

function textureOf(lightness: Float32Array): number[] {
  return PAIRS.flatMap((slants) => {
    let spread = 0;
    const contrasts = slants.map((pairs) => {
      let sum = 0;
      for (let index = 0; index < pairs.length; index += 2) {
        const contrast = Math.abs((lightness[pairs[index] ?? 0] ?? 0) - (lightness[pairs[index + 1] ?? 0] ?? 0));
        sum += contrast;
        spread += Math.sqrt(contrast) / pairs.length;
      }
      // The root keeps faint textures apart beside bold ones.
      return Math.sqrt(sum / pairs.length);
    });
    return [...contrasts, spread];
  });
}

/** Whether all that is looked at of a cell lies on the picture. */
export function isWhole({ width, height }: Picture, { x, y }: Centre, cellPixels: number): boolean {
  return Math.min(x, y, width - x, height - y) >= (WINDOW * cellPixels) / 2;
}

/** No feature depends on where in the cell a thing is drawn. */
export function describeCells(picture: Picture, centres: readonly Centre[], cellPixels: number): Look[] {
  const plane = (): Float32Array => new Float32Array(SAMPLES.length);
  const planes: Planes = [plane(), plane(), plane()];
  return centres.map((centre) => {
    sample(picture, centre, cellPixels, planes);
    const texture = textureOf(planes[LIGHTNESS]);
    const colour = planes.flatMap((levels) => {
      levels.sort();
      return QUANTILES.map((share) => levels[Math.floor(share * levels.length)] ?? 0);
    });
    return Float32Array.from([...colour, ...texture]);
  });
}
