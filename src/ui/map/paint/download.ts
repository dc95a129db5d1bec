import { exportMap } from "../../../foundry/map/transfer";

export function downloadMap(scene: Scene): void {
  const name = scene.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "map";
  foundry.utils.saveDataToFile(JSON.stringify(exportMap(scene)), "application/json", `${name}.overland.json`);
}
