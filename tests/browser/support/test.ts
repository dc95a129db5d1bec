import { test as base } from "vitest";
import { startSandbox } from "./harness.js";

type Sandbox = Awaited<ReturnType<typeof startSandbox>>;
export type World = Awaited<ReturnType<Sandbox["newWorld"]>>;

/** Vitest's `test` with a fresh `world`, whose page errors fail the test. A file's tests share a server and a browser. */
export const test = base.extend<{ sandbox: Sandbox; world: World }>({
  sandbox: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const sandbox = await startSandbox();
      await use(sandbox);
      await sandbox.close();
    },
    { scope: "file" },
  ],
  async world({ sandbox }, use) {
    const world = await sandbox.newWorld();
    await use(world);
    await world.close();
  },
});

/** The generations of Foundry, for `describe.each`. */
export const CORES = [13, 14];
