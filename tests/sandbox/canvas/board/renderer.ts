/**
 * Foundry draws sixty frames a second. Without a graphics card that would take a whole processor, so this draws only
 * when something on the stage has changed, whoever changed it.
 */
import { Application, type Renderer, Ticker } from "pixi.js";
import type { Data } from "../../core/environment";

const IDLE_CHECK_MS = 100;
/** A frame drawn in software takes some 60 ms, so an animation gets only a few. */
const SOFTWARE_ANIMATION_GAP_MS = 250;

const serials = new WeakMap<object, number>();
let lastSerial = 0;
const serial = (object: object) => serials.get(object) ?? (serials.set(object, ++lastSerial), lastSerial);

/** Everything that decides how a display object looks, by way of PIXI's own change counters. */
function looks(node: Data, into: unknown[] = []): unknown[] {
  if (!node.visible || !node.renderable) return into;
  const { transform, geometry, texture } = node;
  into.push(serial(node), transform._localID, node.alpha, node.zIndex, node.tint, node._text, node._style?.styleID);
  if (geometry) into.push(geometry.dirty, ...geometry.buffers.map((buffer: Data) => buffer._updateID));
  if (texture) into.push(serial(texture), texture._updateID, texture.baseTexture?.dirtyId);
  for (const child of node.children ?? []) looks(child, into);
  return into;
}

let app: Application<HTMLCanvasElement> | undefined;
let drawn: unknown[] = [];
let frameRequested = false;
let animations = 0;
let animationGapMs = 0;
let lastDrawnMs = 0;
export const frames = { drawn: 0 };

export function renderIfChanged(): void {
  if (!app || (animations > 0 && performance.now() - lastDrawnMs < animationGapMs)) return;
  const now = looks(app.stage);
  if (now.length === drawn.length && now.every((value, index) => Object.is(value, drawn[index]))) return;
  app.render();
  frames.drawn++;
  lastDrawnMs = performance.now();
  drawn = looks(app.stage);
}

export function requestRender(): void {
  if (frameRequested) return;
  frameRequested = true;
  requestAnimationFrame(() => {
    frameRequested = false;
    renderIfChanged();
  });
}

export function createApplication(board: HTMLElement, onResize: () => void): Application<HTMLCanvasElement> {
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const created = new Application<HTMLCanvasElement>({
    width: board.clientWidth,
    height: board.clientHeight,
    resolution: devicePixelRatio,
    autoDensity: true,
    // Costly without a graphics card, which automated browsers seldom have.
    antialias: !navigator.webdriver,
    autoStart: false,
    backgroundColor: 0x1c1b20,
  });
  app = created;
  const { gl } = app.renderer as Renderer;
  const device = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  if (/SwiftShader|llvmpipe/.test(device)) animationGapMs = SOFTWARE_ANIMATION_GAP_MS;
  // The ticker runs only while a module has a listener on it.
  app.ticker.remove(app.render, app);
  app.ticker.autoStart = true;
  // A drawing into a texture changes no counter.
  app.renderer.on("postrender", () => (drawn = []));
  app.renderer.plugins.accessibility.destroy();
  board.append(app.view);

  new ResizeObserver(() => {
    const { clientWidth, clientHeight } = board;
    if (clientWidth === created.screen.width && clientHeight === created.screen.height) return;
    created.renderer.resize(clientWidth, clientHeight);
    drawn = [];
    onResize();
  }).observe(board);
  setInterval(renderIfChanged, IDLE_CHECK_MS);
  return app;
}

/** Calls back on each frame with the part done, from 0 to 1. Returning false ends it early. */
export async function animate(durationMs: number, onFrame: (part: number) => boolean | void): Promise<void> {
  const start = performance.now();
  animations++;
  for (let part = 0; part < 1;) {
    if (durationMs > 0) await new Promise(requestAnimationFrame);
    part = durationMs > 0 ? Math.min(1, (performance.now() - start) / durationMs) : 1;
    if (onFrame(part) === false) break;
    requestRender();
  }
  animations--;
}
