import type { Data } from "../core/environment";
import { canvas } from "./board/canvas";
import { frames, renderIfChanged } from "./board/renderer";
import { texturesLoaded } from "./board/textures";
import { cutNextMoveAfter } from "./documents/movement";
import type { At } from "./sample-region";

/** The global `sandboxCanvas`: what tests may do that a module cannot. */
export const sandboxCanvas = {
  cutNextMoveAfter,
  frames,

  /** Resolves when the scene is drawn, its pictures have loaded and no token is moving. */
  async settled(): Promise<void> {
    await canvas.initializing;
    const walks = () =>
      (canvas.tokens?.placeables ?? []).flatMap((token: Data) => token.movementAnimationPromise ?? []);
    while (walks().length) await Promise.all(walks());
    await texturesLoaded();
    renderIfChanged();
  },

  /** Where to put the mouse for a cell. Columns and rows count from the picture's corner, not the padding's. */
  clientPointOf([column, row]: At) {
    const { x, y } = canvas.grid.getCenterPoint({ i: row, j: column });
    return canvas.clientCoordinatesFromCanvas({ x: x + canvas.dimensions.sceneX, y: y + canvas.dimensions.sceneY });
  },

  /** The cell of a token's stored position, counted in the same way. */
  cellOf(token: Data): At {
    const { grid, dimensions } = token.parent;
    const { x, y } = token.getCenterPoint(token._source);
    const { i, j } = grid.getOffset({ x: x - dimensions.sceneX, y: y - dimensions.sceneY });
    return [j, i];
  },

  /** The addresses of the status icons that are drawn on a token. */
  statusIcons(token: Data): string[] {
    return token.object.children.flatMap((child: Data) => (child.isSprite && child.name) || []);
  },
};
