import type { JourneyResult } from "./commands/journey-run";
import * as engine from "./engine";
import type { NightQuality } from "./engine/journey/order";
import { registerSystem } from "./systems";
import { openTravel } from "./ui/entrances";

const commands = (): Promise<typeof import("./commands")> => import("./commands");

/** `game.modules.get("overland").api`. */
export const api = {
  ...engine,
  registerSystem,
  open: openTravel,
  async travel(order: { days: engine.PlanTurn[][]; night?: NightQuality }): Promise<JourneyResult> {
    return (await commands()).travelDays(order);
  },
  async camp(night?: NightQuality): Promise<JourneyResult> {
    return (await commands()).makeCamp(night);
  },
  async resume(): Promise<JourneyResult> {
    return (await commands()).resume();
  },
  async undo(): Promise<void> {
    await (await commands()).undo();
  },
};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface ModuleConfig {
    overland: { api: typeof api };
  }
  interface RequiredModules {
    overland: true;
  }
}
