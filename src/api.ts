import type { OverlandApi } from "./api-types";
import * as engine from "./engine";
import { Refusal } from "./engine/refusal";
import { withHouseRules } from "./foundry/rules";
import { errorText } from "./foundry/text/i18n";
import { registerSystem } from "./systems";
import type { SystemAdapter } from "./systems/adapter";
import { openTravel } from "./ui/entrances";

let loading: Promise<typeof import("./commands")> | undefined;
/** One promise for all, so that calls run in the order in which they were made. */
const commands = (): Promise<typeof import("./commands")> => (loading ??= import("./commands"));

/** `game.modules.get("overland").api`. */
export const api: OverlandApi<SystemAdapter> = {
  ...engine,
  quote: (plan) => engine.quote(withHouseRules(plan)),
  forecast: (plan, options) => engine.forecast(withHouseRules(plan), options),
  registerSystem,
  open: openTravel,
  travel: async (order) => (await commands()).travelDays(order),
  camp: async (night) => (await commands()).makeCamp(night),
  resume: async () => (await commands()).resume(),
  undo: async () => (await commands()).undo(),
};

/** During `init` no language is loaded yet, and the message stays English. */
function throwInUsersLanguage(error: unknown): never {
  if (error instanceof Refusal && game.i18n.has(`OVERLAND_REFUSAL.${error.code}`)) error.message = errorText(error);
  throw error;
}

for (const [name, call] of Object.entries(api)) {
  if (typeof call !== "function") continue;
  Reflect.set(api, name, (...args: unknown[]) => {
    try {
      const result: unknown = Reflect.apply(call, undefined, args);
      return result instanceof Promise ? result.catch(throwInUsersLanguage) : result;
    } catch (error) {
      throwInUsersLanguage(error);
    }
  });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface ModuleConfig {
    overland: { api: typeof api };
  }
  interface RequiredModules {
    overland: true;
  }
}
