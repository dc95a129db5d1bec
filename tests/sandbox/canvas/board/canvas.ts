import { type Application, Container, Graphics, Point, Rectangle } from "pixi.js";
import { type Data, generation } from "../../core/environment";
import { CONFIG, game, ui } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { strictClass, surface, violation } from "../../core/strict";
import { animate, createApplication, requestRender } from "./renderer";
import { picture } from "./textures";

const GROUPS = ["primary", "effects", "interface", "overlay"];
const MAX_ZOOM = 3;
/** Room kept clear for the scene controls and navigation when a whole scene is fitted into view. */
const MARGIN_PX = { left: 96, top: 48, other: 12 };
const EVERYWHERE = new Rectangle(-1e7, -1e7, 2e7, 2e7);

class Canvas {
  // The groups and layers are added by name.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  [name: string]: any;

  app: Application<HTMLCanvasElement> | undefined = undefined;
  scene: Data | null = null;
  ready = false;
  loading = false;
  initializing: Promise<unknown> | null = null;
  layers: Data[] = [];
  mousePosition = new Point();
  #views = new Map<string, Data>();
  #backdrop = new Container();

  get initialized() {
    return this.app !== undefined;
  }
  get stage() {
    return this.app?.stage;
  }
  get id() {
    return this.scene?.id ?? null;
  }
  get grid() {
    return this.scene?.grid ?? null;
  }
  get dimensions() {
    return this.scene?.dimensions ?? null;
  }
  get activeLayer() {
    return this.layers.find((layer) => layer.active) ?? null;
  }

  /** Groups and layers may be asked for before they exist, and never do exist with the canvas off. */
  _declareMembers() {
    for (const name of [...GROUPS, ...Object.keys(CONFIG.Canvas.layers)]) if (!(name in this)) this[name] = undefined;
  }

  _initialize(board: HTMLElement) {
    this.app = createApplication(board, () => this.ready && this.pan());
    this.app.stage.hitArea = EVERYWHERE;
    this.app.stage.addChild(this.#backdrop);
    for (const name of GROUPS)
      this[name] = this.app.stage.addChild(Object.assign(new Container(), { sortableChildren: true }));
    for (const [name, { layerClass, group }] of Object.entries<Data>(CONFIG.Canvas.layers)) {
      if (!GROUPS.includes(group)) violation(`The canvas has no group "${group}".`);
      const layer = (this[group][name] = this[group].addChild(new layerClass()));
      this.layers.push(layer);
      if (name !== "grid") this[name] = layer;
    }
  }

  /** Draws a scene, or with null a blank canvas. Calls wait their turn. */
  async draw(scene: Data | null = this.scene) {
    if (!this.initialized) return this;
    this.initializing = Promise.resolve(this.initializing).then(() => this.#draw(scene).catch(surface));
    await this.initializing;
    return this;
  }

  async #draw(scene: Data | null) {
    const activeLayer = this.activeLayer ?? this.tokens;
    if (this.scene) await this.tearDown();
    this.scene = scene;
    game.user.viewedScene = this.id;
    if (scene) {
      this.loading = true;
      Hooks.callAll("canvasInit", this);
      this.#drawBackdrop(scene);
      for (const layer of this.layers) await layer.draw();
      Hooks.callAll("canvasDraw", this);
      this.pan(this.#views.get(this.#viewKey) ?? this.#initialView());
      this.loading = false;
      this.ready = true;
      activeLayer.activate();
    }
    await ui.controls.render({ reset: true });
    ui.nav.render();
    if (scene) Hooks.callAll("canvasReady", this);
  }

  async tearDown() {
    this.ready = false;
    Hooks.callAll("canvasTearDown", this);
    this.activeLayer?.deactivate();
    for (const layer of this.layers.toReversed()) await layer.tearDown();
    for (const child of this.#backdrop.removeChildren()) child.destroy();
  }

  #drawBackdrop(scene: Data) {
    const { src, color = scene.backgroundColor } = (generation === 14 ? scene.firstLevel : scene).background;
    const { x, y, width, height } = scene.dimensions.sceneRect;
    if (src) this.#backdrop.addChild(picture(src, x, y, width, height));
    else this.#backdrop.addChild(new Graphics().beginFill(color).drawRect(x, y, width, height));
  }

  get #viewKey() {
    return `${this.id} ${this.dimensions.width} ${this.dimensions.height}`;
  }

  #initialView() {
    const { x, y, width, height } = this.dimensions.sceneRect;
    const { left, top, other } = MARGIN_PX;
    const { screen } = this.app!;
    const scale = Math.min((screen.width - left - other) / width, (screen.height - top - other) / height);
    const { initial } = this.scene!;
    return {
      x: initial.x ?? x + (width - (left - other) / scale) / 2,
      y: initial.y ?? y + (height - (top - other) / scale) / 2,
      scale: initial.scale ?? scale,
    };
  }

  pan({ x, y, scale }: Data = {}) {
    const { stage, screen } = this.app!;
    const { width, height } = this.dimensions;
    const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));
    const view = {
      x: clamp(x ?? stage.pivot.x, 0, width),
      y: clamp(y ?? stage.pivot.y, 0, height),
      scale: clamp(scale ?? stage.scale.x, Math.min(screen.width / width, screen.height / height) * 0.8, MAX_ZOOM),
    };
    stage.position.set(screen.width / 2, screen.height / 2);
    stage.pivot.set(view.x, view.y);
    stage.scale.set(view.scale);
    stage.transform.updateTransform(new Container().transform);
    this.#views.set(this.#viewKey, view);
    requestRender();
    Hooks.callAll("canvasPan", this, { ...view });
  }

  async animatePan({ duration = 250, ...to }: Data = {}) {
    const { pivot, scale } = this.app!.stage;
    const from = Object.entries({ x: pivot.x, y: pivot.y, scale: scale.x });
    await animate(duration, (part) => {
      if (!this.ready) return false;
      this.pan(Object.fromEntries(from.map(([key, start]) => [key, start + ((to[key] ?? start) - start) * part])));
    });
    return true;
  }

  clientCoordinatesFromCanvas(point: Point) {
    const { left, top } = this.app!.view.getBoundingClientRect();
    const { x, y } = this.app!.stage.worldTransform.apply(point);
    return { x: x + left, y: y + top };
  }

  canvasCoordinatesFromClient(point: Point) {
    const { left, top } = this.app!.view.getBoundingClientRect();
    const { x, y } = this.app!.stage.worldTransform.applyInverse({ x: point.x - left, y: point.y - top });
    return { x, y };
  }
}
strictClass(Canvas, ["worldExplorer"]);

export const canvas: Data = new Canvas();
