import { listAt, textAt } from "../../../systems/fields";
import { showPaint } from "../paint/overlay";
import type { Board, Handlers } from "../tool";

/** Version 14 keeps a scene's pictures on its levels. */
function hasPicture({ _source: source }: Scene): boolean {
  return [source, ...listAt(source, "levels")].some((holder) => textAt(holder, "background.src"));
}

/** A route is drawn over the scene's own picture, or over the paint where there is none. */
export function showBackdrop(board: Board): Handlers {
  return hasPicture(board.sceneMap.scene) ? {} : showPaint(board);
}
