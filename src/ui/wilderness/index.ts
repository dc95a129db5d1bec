import { registerWildernessSettings } from "../../foundry/wilderness/settings";
import { notifyError } from "../../foundry/text/notify";

export async function openTables(): Promise<void> {
  const { TablesWindow } = await import("./tables-window");
  const open = foundry.applications.instances.get(TablesWindow.DEFAULT_OPTIONS.id);
  if (open) open.bringToFront();
  else await new TablesWindow().render({ force: true });
}

/** Call it in `init`. */
export function initWilderness(): void {
  registerWildernessSettings();
  Hooks.once("ready", () => {
    if (game.user.isGM)
      import("./true-place")
        .then(({ markTruePlaces }) => {
          markTruePlaces();
        })
        .catch(notifyError);
  });
}
