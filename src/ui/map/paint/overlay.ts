import type { Bounds } from "../../../engine/map/geometry";
import type { Area } from "../../../foundry/map/frame";
import { MapLayer } from "../layer";
import type { Board, Handlers } from "../tool";
import { Painter } from "./painter";
import { Tiles } from "./tiles";

/** Drawing stops after this long, and goes on in the next frame. */
const FRAME_BUDGET_MS = 5;
/** The map is drawn afresh at this many zooms for each doubling, and stretched in between. */
const ZOOMS_PER_DOUBLING = 3;
/** Denser screens would take much more memory for little gain. */
const MAX_SHARPNESS = 1.5;

function viewOf(stage: PIXI.Container, screen: Area): Area {
  const [width, height] = [screen.width / stage.scale.x, screen.height / stage.scale.y];
  return { x: stage.pivot.x - width / 2, y: stage.pivot.y - height / 2, width, height };
}

/** Shows what is painted. After a zoom, the old tiles stay until the new ones are all drawn. */
export function showPaint({ sceneMap, container }: Board): Handlers {
  let shown: Tiles | undefined;
  let latest: Tiles | undefined;
  let allChanged = false;
  let frame: number | undefined;

  function clear(): void {
    for (const tiles of new Set([shown, latest])) tiles?.destroy();
    shown = latest = undefined;
  }

  function draw(): void {
    frame = undefined;
    const deadline = performance.now() + FRAME_BUDGET_MS;
    const { scene } = sceneMap;
    const state = MapLayer.current?.preview?.grid ?? sceneMap.state;
    const { stage, app } = canvas;
    if (state.status !== "ready" || !stage || !app) {
      clear();
      return;
    }
    const sharpness = Math.min(app.renderer.resolution, MAX_SHARPNESS);
    const scale = 2 ** (Math.round(Math.log2(stage.scale.x * sharpness) * ZOOMS_PER_DOUBLING) / ZOOMS_PER_DOUBLING);
    if (latest?.scale !== scale) {
      if (latest !== shown) latest?.destroy();
      latest = new Tiles(new Painter(state, scene, scale, sharpness), scale);
    } else if (allChanged) latest.repaintAll(new Painter(state, scene, scale, sharpness));
    allChanged = false;
    const { x, y, width, height } = state.frame.picture;
    const rim = scene.grid.size;
    latest.cover(viewOf(stage, app.renderer.screen), {
      x: x - rim,
      y: y - rim,
      width: width + 2 * rim,
      height: height + 2 * rim,
    });
    const finished = latest.draw(deadline);
    if (shown !== latest && (finished || !shown)) {
      shown?.destroy();
      shown = latest;
      container.addChild(shown.container);
    }
    if (!finished) requestFrame();
  }

  function requestFrame(): void {
    frame ??= requestAnimationFrame(draw);
  }

  const stopListening = sceneMap.listen((cells?: Bounds) => {
    if (cells) latest?.repaintCells(cells);
    else allChanged = true;
    requestFrame();
  });
  const panHook = Hooks.on("canvasPan", requestFrame);
  requestFrame();

  return {
    stop() {
      stopListening();
      Hooks.off("canvasPan", panHook);
      if (frame !== undefined) cancelAnimationFrame(frame);
      clear();
    },
  };
}
