import { textAt } from "../systems/fields";

/** For a new token in v14: the level in view, else the scene's first. Its own default may be no level of this scene. */
export function levelOn(scene: Scene): object {
  const level = (scene.isView ? textAt(canvas, "level.id") : undefined) ?? textAt(scene, "initialLevel.id");
  return level === undefined ? {} : { level };
}
