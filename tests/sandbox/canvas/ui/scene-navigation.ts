import type { Data } from "../../core/environment";
import { game } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { canvas } from "../board/canvas";
import { iconButton, replaceButtons } from "./button";

function sceneButtons(scene: Data): HTMLButtonElement[] {
  const attributes = { "data-scene-id": scene.id, "aria-pressed": scene.isView };
  const view = iconButton(`fa-solid ${scene.active ? "fa-bullseye" : "fa-map"}`, attributes, () => scene.view());
  view.append(scene.navName || scene.name);
  if (!game.user.isGM || !scene.isView || scene.active) return [view];
  const label = `Activate ${scene.name}`;
  const labels = { "aria-label": label, "data-tooltip": label };
  return [view, iconButton("fa-solid fa-bullseye", labels, () => scene.activate())];
}

export class SceneNavigation {
  element = Object.assign(document.createElement("nav"), { id: "scene-navigation", ariaLabel: "Scenes" });

  constructor() {
    for (const action of ["create", "update", "delete"]) Hooks.on(`${action}Scene`, () => this.render());
  }

  render() {
    if (!canvas.initialized) return;
    const listed = game.scenes.filter(
      (scene: Data) => scene.active || scene.isView || (scene.navigation && scene.visible),
    );
    replaceButtons(this.element, listed.flatMap(sceneButtons));
  }
}
