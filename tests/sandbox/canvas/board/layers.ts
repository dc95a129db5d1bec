import { Container } from "pixi.js";
import type { Data } from "../../core/environment";
import { ui } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { violation } from "../../core/strict";
import { canvas } from "./canvas";

export class CanvasLayer extends Container {
  options: Data = (this.constructor as typeof CanvasLayer).layerOptions;
  override interactiveChildren = false;
  #drawn = false;

  static get layerOptions(): Data {
    return { name: "", baseClass: CanvasLayer };
  }
  static get instance() {
    return canvas[this.layerOptions.name];
  }
  get hookName(): string {
    return this.constructor.name;
  }

  async draw(options: Data = {}) {
    await this.tearDown();
    await this._draw(options);
    this.#drawn = true;
    Hooks.callAll(`draw${this.hookName}`, this);
    return this;
  }
  async _draw(...args: [options: Data]): Promise<void>;
  async _draw() {
    violation(`${this.constructor.name} must define _draw.`);
  }

  async tearDown(options: Data = {}) {
    if (!this.#drawn) return this;
    this.#drawn = false;
    await this._tearDown(options);
    Hooks.callAll(`tearDown${this.hookName}`, this);
    return this;
  }
  async _tearDown(...args: [options: Data]): Promise<void>;
  async _tearDown() {
    for (const child of this.removeChildren()) child.destroy({ children: true });
  }
}

export class InteractionLayer extends CanvasLayer {
  #active = false;

  static override get layerOptions(): Data {
    return { ...super.layerOptions, baseClass: InteractionLayer, zIndex: 0 };
  }
  static prepareSceneControls() {
    return null;
  }
  get active(): boolean {
    return this.#active;
  }
  getZIndex(): number {
    return this.options.zIndex;
  }

  override async _draw() {
    this.hitArea = canvas.dimensions.rect;
    this.zIndex = this.getZIndex();
  }

  activate({ tool }: Data = {}) {
    const wasActive = this.#active;
    this.#active = true;
    for (const layer of canvas.layers) if (layer !== this && layer instanceof InteractionLayer) layer.deactivate();
    const control = this.options.name;
    if (control in ui.controls.controls) void ui.controls.activate({ control, tool });
    if (wasActive) return this;
    Object.assign(this, { eventMode: "static", interactiveChildren: true, zIndex: this.getZIndex() });
    this._activate();
    Hooks.callAll(`activate${this.hookName}`, this);
    Hooks.callAll("activateCanvasLayer", this);
    return this;
  }

  deactivate() {
    if (!this.#active) return this;
    this.#active = false;
    Object.assign(this, { eventMode: "passive", interactiveChildren: false });
    this._deactivate();
    Hooks.callAll(`deactivate${this.hookName}`, this);
    return this;
  }

  _activate() {}
  _deactivate() {}
  _onClickLeft() {}
  _onClickLeft2() {}
  _onClickRight() {}
  _onClickRight2() {}
  _canDragLeftStart() {
    return true;
  }
  _onDragLeftStart() {}
  _onDragLeftMove() {}
  _onDragLeftDrop() {}
  _onDragLeftCancel() {}
  _onMouseWheel() {}
  /** Each key handler answers whether it has dealt with the key. */
  _onDeleteKey() {
    return false;
  }
  _onDismissKey() {
    return false;
  }
  _onUndoKey() {
    return false;
  }
}
