import { currentScene } from "../../../foundry/scale";
import { chooseTool } from "../layer";

/** The window that has stood aside until a route is picked. */
let waiting: foundry.applications.api.ApplicationV2 | undefined;

/** Goes to the route tool on the party's scene, with the travel dialog out of the way. */
export async function pickOnMap(scene: Scene | undefined): Promise<void> {
  const dialog = foundry.applications.instances.get("overland-travel");
  await dialog?.minimize();
  if (scene && scene !== currentScene()) await scene.view();
  await chooseTool("route");
  waiting = dialog;
}

/** Brings the dialog back. Says whether it was waiting. */
export function endPicking(): boolean {
  const dialog = waiting;
  waiting = undefined;
  if (dialog?.rendered) void dialog.maximize();
  return dialog?.rendered === true;
}
