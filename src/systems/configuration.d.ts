export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "overland.systemSetup": Record<string, unknown>;
    "dnd5e.rulesVersion": "modern" | "legacy";
    "dnd5e.disableExhaustion": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      "pf2e.restForTheNight": (actor: Actor) => void;
      "dnd5e.longRest": (actor: Actor, config: { exhaustionDelta?: number }) => void;
      "dnd5e.restCompleted": (actor: Actor, result: { updateData: object }, config: object) => void;
    }
  }
}
