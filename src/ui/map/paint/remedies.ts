import { canKeepCells, keepCells, resample, restoreGrid } from "../../../foundry/map/resample";
import type { SceneMap } from "../../../foundry/map/scene-map";
import { editSettings } from "./settings-dialog";

/** What the palette offers while a scene cannot be painted, by the name of each button. */
export function remediesFor(sceneMap: SceneMap): Record<string, () => Promise<void>> {
  const { status } = sceneMap.state;
  if (status === "no-scale") return { scale: () => editSettings(sceneMap.scene) };
  if (status !== "grid-changed") return {};
  return {
    resample: () => resample(sceneMap),
    ...(canKeepCells(sceneMap) && { keep: () => keepCells(sceneMap) }),
    restore: () => restoreGrid(sceneMap),
  };
}
