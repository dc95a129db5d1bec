import type { MapLayer } from "./layer";

declare global {
  namespace CONFIG.Canvas {
    interface Layers {
      overland: LayerDefinition<typeof MapLayer, "interface">;
    }
  }
}
