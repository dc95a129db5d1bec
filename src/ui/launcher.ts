/** A settings menu must name a class at start-up. This one stands in until its window is wanted. */
export function launcherOf(open: () => Promise<void>): new () => foundry.applications.api.ApplicationV2 {
  return class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  };
}
