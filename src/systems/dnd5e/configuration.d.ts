export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "dnd5e.rulesVersion": "modern" | "legacy";
    "dnd5e.disableExhaustion": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      "dnd5e.longRest": (actor: Actor, config: { exhaustionDelta?: number }) => void;
      "dnd5e.restCompleted": (actor: Actor, result: { updateData: object }, config: object) => void;
    }
  }
}
