import { registerHouseRules } from "../../foundry/house-rules/stored";
import { MODULE_ID } from "../../foundry/module";
import { warnOfMissingRules } from "../../foundry/rules";
import { launcherOf } from "../launcher";

/** Call it in `init`, after the settings are registered. */
export function initHouseRules(): void {
  registerHouseRules();
  game.settings.registerMenu(MODULE_ID, "houseRulesEditor", {
    name: "OVERLAND.HouseRules.Title",
    label: "OVERLAND.HouseRules.MenuLabel",
    hint: "OVERLAND.HouseRules.MenuHint",
    icon: "fa-solid fa-book",
    type: launcherOf(async () => (await import("./window")).openHouseRules()),
    restricted: true,
  });
  Hooks.once("ready", warnOfMissingRules);
}
