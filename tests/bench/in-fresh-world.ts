import { startSandbox } from "../browser/support/harness.js";

/** Makes a benchmark of a function that measures in one fresh sandbox world. A page error fails it. */
export function inFreshWorld(measure) {
  return async () => {
    const sandbox = await startSandbox();
    try {
      const world = await sandbox.newWorld();
      const rows = await measure(world);
      await world.close();
      return rows;
    } finally {
      await sandbox.close();
    }
  };
}
