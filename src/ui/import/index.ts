import type { MapCommand } from "../map/tool";

/** Both windows preview on the one map layer, so they share an id and only one is open at a time. */
export const WINDOW_ID = "overland-import";

async function open(next: foundry.applications.api.ApplicationV2): Promise<void> {
  const current = foundry.applications.instances.get(WINDOW_ID);
  if (current?.constructor === next.constructor) {
    current.bringToFront();
    return;
  }
  await current?.close();
  await next.render({ force: true });
}

export const IMPORT_BUTTONS: readonly MapCommand[] = [
  {
    name: "picture",
    title: "OVERLAND.Picture.Title",
    icon: "fa-solid fa-wand-magic-sparkles",
    run: async (scene) => open(new (await import("./picture-window")).PictureWindow(scene)),
  },
  {
    name: "import",
    title: "OVERLAND.Import.Title",
    icon: "fa-solid fa-file-import",
    run: async () => open(new (await import("./file-window")).FileWindow()),
  },
];
