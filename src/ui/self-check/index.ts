import { MODULE_ID } from "../../foundry/module";
import { launcherOf } from "../launcher";

/** Call it in `init`. */
export function initSelfCheck(): void {
  game.settings.registerMenu(MODULE_ID, "selfCheck", {
    name: "OVERLAND.SelfCheck.Title",
    label: "OVERLAND.SelfCheck.MenuLabel",
    hint: "OVERLAND.SelfCheck.MenuHint",
    icon: "fa-solid fa-stethoscope",
    type: launcherOf(async () => (await import("./window")).openSelfCheck()),
    restricted: true,
  });
}
