import { Graphics } from "pixi.js";
import { game } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { polygonOf } from "../documents/region";
import { canvas } from "./canvas";
import { InteractionLayer } from "./layers";
import { PreciseText } from "./textures";

export const REGION_VISIBILITY = { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 };

/** Outlines the scene's regions. They cannot be drawn or edited here. */
export class RegionLayer extends InteractionLayer {
  static override get layerOptions() {
    return { ...super.layerOptions, name: "regions", zIndex: 100 };
  }

  constructor() {
    super();
    for (const action of ["create", "update", "delete"]) Hooks.on(`${action}Region`, () => this.#outline());
  }

  override async _draw() {
    await super._draw();
    this.#outline();
  }
  override _activate() {
    this.#outline();
  }
  override _deactivate() {
    this.#outline();
  }

  #outline() {
    for (const child of this.removeChildren()) child.destroy();
    for (const { name, color, shapes, visibility } of canvas.scene?.regions ?? []) {
      const forGM = this.active || visibility === REGION_VISIBILITY.GAMEMASTER;
      if (!shapes.length || !(visibility === REGION_VISIBILITY.ALWAYS || (game.user.isGM && forGM))) continue;
      const outline = this.addChild(new Graphics()).lineStyle(4, color);
      for (const shape of shapes) outline.beginFill(color, shape.hole ? 0 : 0.2).drawShape(polygonOf(shape));
      const { x, y, width, height } = outline.getLocalBounds();
      const label = this.addChild(new PreciseText(name, PreciseText.getTextStyle({ fontSize: 26 })));
      label.anchor.set(0.5);
      label.position.set(x + width / 2, y + height / 2);
    }
  }
}
