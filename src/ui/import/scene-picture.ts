import type { At } from "../../engine/map/data";
import { cellsIn, keyOf } from "../../engine/map/geometry";
import { type Centre, IDEAL_CELL_PIXELS } from "../../engine/map/picture/features";
import { checkCellCount, PictureGuesser } from "../../engine/map/picture/guesser";
import { Refusal } from "../../engine/refusal";
import type { Frame } from "../../foundry/map/frame";
import { numberAt, textAt } from "../../systems/fields";

const MAX_PIXELS = 32_000_000;
/** A thumbnail shows a little of the cell's neighbours too. */
const THUMBNAIL_CELLS = 1.25;
const UNTRANSFORMED = { scaleX: 1, scaleY: 1, rotation: 0 };

/** v14 keeps the picture on the scene's levels. v13's offset moves the scene's whole frame, so it needs no care here. */
function pictureAddress(scene: Scene): string {
  const hasLevels = game.release.generation >= 14;
  const [picture, placing] = hasLevels
    ? ["firstLevel.background", "firstLevel.textures"]
    : ["background", "background"];
  const address = textAt(scene, `${picture}.src`);
  if (!address) throw new Refusal("picture-none");
  const usual = Object.entries({ ...UNTRANSFORMED, ...(hasLevels && { offsetX: 0, offsetY: 0 }) });
  if (usual.some(([field, value]) => (numberAt(scene, `${placing}.${field}`) ?? value) !== value)) {
    throw new Refusal("picture-transformed");
  }
  return address;
}

async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  // Without this, the pixels of a picture from another site could not be read.
  image.crossOrigin = "anonymous";
  image.src = address;
  await image.decode().catch(() => {
    throw new Refusal("picture-unreadable");
  });
  return image;
}

/** A scene's background, cut into its cells. */
export class ScenePicture {
  readonly guesser: PictureGuesser;
  readonly #surface: OffscreenCanvas;
  readonly #centres: Centre[];
  readonly #cellPixels: number;
  readonly #indexes: Map<string, number>;

  private constructor(
    image: HTMLImageElement,
    readonly cells: readonly At[],
    frame: Frame,
    gridSize: number,
  ) {
    const { x, y, width, height } = frame.picture;
    const scale = Math.min(IDEAL_CELL_PIXELS / gridSize, Math.sqrt(MAX_PIXELS / (width * height)));
    this.#surface = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const context = this.#surface.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Refusal("picture-unreadable");
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width * scale, height * scale);
    this.#cellPixels = gridSize * scale;
    this.#centres = cells
      .map((at) => frame.nearCentreOf(at))
      .map((centre) => ({ x: (centre.x - x) * scale, y: (centre.y - y) * scale }));
    this.#indexes = new Map(cells.map((at, index) => [keyOf(at), index]));
    const pixels = context.getImageData(0, 0, this.#surface.width, this.#surface.height);
    this.guesser = new PictureGuesser(pixels, this.#centres, this.#cellPixels);
  }

  static async of(scene: Scene, frame: Frame): Promise<ScenePicture> {
    const cells = [...cellsIn(frame.bounds)].filter((at) => frame.shows(at));
    checkCellCount(cells.length);
    return new ScenePicture(await loadImage(pictureAddress(scene)), cells, frame, scene.grid.size);
  }

  indexOf(at: At): number | undefined {
    return this.#indexes.get(keyOf(at));
  }

  drawThumbnail(cell: number, target: HTMLCanvasElement): void {
    const { x, y } = this.#centres[cell] ?? { x: 0, y: 0 };
    const side = THUMBNAIL_CELLS * this.#cellPixels;
    target
      .getContext("2d")
      ?.drawImage(this.#surface, x - side / 2, y - side / 2, side, side, 0, 0, target.width, target.height);
  }
}
