import { Container, Graphics, TilingSprite } from "pixi.js";
import type { Data } from "../../core/environment";
import { canvas } from "./canvas";
import { CanvasLayer } from "./layers";
import { paintTexture } from "./textures";

const TILE_PIXELS = 256;

/** The grid's lines, as one small repeating tile, so that a scene of any size costs the same. */
function gridLines(): TilingSprite {
  const { grid, dimensions } = canvas;
  const width = grid.isHexagonal && grid.columns ? 1.5 * grid.sizeX : grid.sizeX;
  const height = grid.isHexagonal && !grid.columns ? 1.5 * grid.sizeY : grid.sizeY;
  const tile = paintTexture(TILE_PIXELS, TILE_PIXELS, (context) => {
    context.scale(TILE_PIXELS / width, TILE_PIXELS / height);
    for (const i of [-1, 0, 1, 2]) {
      for (const j of [-1, 0, 1, 2]) {
        const corners = grid.getVertices({ i, j });
        context.moveTo(corners.at(-1).x, corners.at(-1).y);
        for (const { x, y } of corners) context.lineTo(x, y);
      }
    }
    Object.assign(context, { strokeStyle: grid.color, lineWidth: grid.thickness, globalAlpha: grid.alpha });
    context.stroke();
  });
  const { x, y, width: sceneWidth, height: sceneHeight } = dimensions.sceneRect;
  const lines = new TilingSprite(tile, sceneWidth, sceneHeight);
  lines.position.set(x, y);
  lines.tilePosition.set(-x, -y);
  lines.tileScale.set(width / TILE_PIXELS, height / TILE_PIXELS);
  return lines;
}

class GridHighlight extends Graphics {
  positions = new Set<string>();

  override clear() {
    this.positions.clear();
    return super.clear();
  }
}

export class GridLayer extends CanvasLayer {
  highlight: Container | undefined;
  highlightLayers: Record<string, GridHighlight> = {};

  static override get layerOptions() {
    return { ...super.layerOptions, name: "grid" };
  }

  override async _draw() {
    this.highlightLayers = {};
    this.highlight = this.addChild(new Container());
    if (!canvas.grid.isGridless) this.addChild(gridLines());
  }

  addHighlightLayer(name: string) {
    return (this.highlightLayers[name] ??= this.highlight!.addChild(new GridHighlight()));
  }
  getHighlightLayer(name: string): GridHighlight | undefined {
    return this.highlightLayers[name];
  }
  clearHighlightLayer(name: string) {
    this.getHighlightLayer(name)?.clear();
  }
  destroyHighlightLayer(name: string) {
    this.getHighlightLayer(name)?.destroy();
    delete this.highlightLayers[name];
  }

  /** x and y are the cell's top left point. A gridless scene shows nothing without a shape. */
  highlightPosition(name: string, { x, y, color = 0x33bbff, border = null, alpha = 0.25, shape = null }: Data) {
    const layer = this.getHighlightLayer(name);
    const { grid } = canvas;
    if (!layer || layer.positions.has(`${x},${y}`) || (grid.isGridless && !shape)) return;
    layer.positions.add(`${x},${y}`);
    layer.lineStyle(border === null ? 0 : 2, border ?? 0, Math.min(alpha * 1.5, 1)).beginFill(color, alpha);
    const corner = (point: Data) => ({ x: x + grid.sizeX / 2 + point.x, y: y + grid.sizeY / 2 + point.y });
    if (grid.isGridless) layer.drawShape(shape);
    else layer.drawPolygon(grid.getShape().map(corner));
    layer.endFill();
  }
}
