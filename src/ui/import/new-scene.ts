import type { MapData } from "../../engine/map/data";
import { boundsOf } from "../../engine/map/geometry";
import { Refusal } from "../../engine/refusal";
import { lastEdit } from "../../foundry/map/history";
import { sceneMapOf } from "../../foundry/map/scene-map";
import { replaceMap } from "../../foundry/map/transfer";
import { currentRules } from "../../foundry/rules";
import { t } from "../../foundry/text/i18n";
import { notify } from "../../foundry/text/notify";
import type { Outcome } from "./proposal-window";

/** A large map gets smaller cells, down to the least that Foundry allows. */
const CELL_PIXELS = { least: 20, usual: 100 };
const SCENE_PIXELS = 12_000;

/** Makes a scene that just holds the map, and shows it. */
export async function makeScene(name: string, data: MapData): Promise<Outcome> {
  const { left, top, right, bottom } = boundsOf(data.hexes.map(({ at }) => at));
  const fitting = Math.floor(SCENE_PIXELS / (Math.max(right - left, bottom - top) + 1));
  const size = Math.max(CELL_PIXELS.least, Math.min(CELL_PIXELS.usual, fitting));
  const viewedBefore = game.scenes.viewed;
  const scene = await Scene.create({ name, grid: { size }, tokenVision: false });
  if (!scene) throw new Refusal("scene-not-made");
  try {
    await replaceMap(scene, data, { rules: currentRules(), resize: true });
  } catch (error) {
    // A map that these rules refuse leaves no empty scene behind.
    await scene.delete();
    throw error;
  }
  const edit = lastEdit(sceneMapOf(scene));
  const asMade = JSON.stringify(scene._source);
  await scene.view();
  return {
    text: t("Import.MadeScene", { name }),
    async undo() {
      if (!game.scenes.has(scene.id)) return;
      if (JSON.stringify(scene._source) !== asMade) {
        await edit?.undo();
        notify("info", t("Import.SceneKept", { name }));
        return;
      }
      if (scene.isView) await viewedBefore?.view();
      await scene.delete();
    },
  };
}
