import { MIPMAP_MODES, Sprite, Text, TextStyle, Texture } from "pixi.js";
import { requestRender } from "./renderer";

export class PreciseText extends Text {
  constructor(...args: ConstructorParameters<typeof Text>) {
    super(...args);
    this.resolution = 2;
    this.texture.baseTexture.mipmap = MIPMAP_MODES.ON;
  }

  static getTextStyle(options: object = {}): TextStyle {
    return Object.assign(canvasTextStyle.clone(), options);
  }
}

export const canvasTextStyle = new TextStyle({
  fontFamily: "Signika",
  fontSize: 36,
  fill: "#FFFFFF",
  stroke: "#111111",
  strokeThickness: 1,
  dropShadow: true,
  dropShadowColor: "#000000",
  dropShadowBlur: 2,
  dropShadowAngle: 0,
  dropShadowDistance: 0,
  align: "center",
  wordWrap: false,
  padding: 1,
});

export function paintTexture(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void) {
  const surface = Object.assign(document.createElement("canvas"), { width, height });
  // This option keeps the drawing off the graphics card, where an emulated one is many times slower.
  paint(surface.getContext("2d", { willReadFrequently: true })!);
  return Texture.from(surface, { mipmap: MIPMAP_MODES.ON });
}

const MAX_TEXTURE_PIXELS = 4096;
const SMALL_PICTURE_PIXELS = 128;
const textures = new Map<string, Promise<Texture>>();
export const texturesLoaded = () => Promise.all(textures.values());

async function load(url: string, large: boolean): Promise<Texture> {
  const image = Object.assign(new Image(), { src: url });
  try {
    await image.decode();
  } catch {
    console.warn(`The picture ${url} could not be loaded.`);
    return Texture.EMPTY;
  }
  const fit = (pixels: number) => (large ? Math.min(pixels, MAX_TEXTURE_PIXELS) : SMALL_PICTURE_PIXELS);
  const [width, height] = [fit(image.width), fit(image.height)];
  return paintTexture(width, height, (context) => context.drawImage(image, 0, 0, width, height));
}

/** A sprite that shows the picture once that has loaded. */
export function picture(url: string, x: number, y: number, width: number, height: number): Sprite {
  const sprite = Object.assign(new Sprite(), { x, y, width, height });
  if (!textures.has(url)) textures.set(url, load(url, width > 4 * SMALL_PICTURE_PIXELS));
  void textures.get(url)!.then((texture) => {
    if (!sprite.destroyed) sprite.texture = texture;
    requestRender();
  });
  return sprite;
}
