import { MapLayer } from "../layer";
import type { Handlers } from "../tool";

export function previewTool(): Handlers {
  return {
    press(pointer) {
      const preview = MapLayer.current?.preview;
      const at = preview?.grid.frame.cellAt(pointer);
      if (at && preview?.grid.frame.shows(at)) preview.onClick(at);
    },
    // An undo would change the scene's map unseen, behind the preview.
    undo: () => undefined,
  };
}
