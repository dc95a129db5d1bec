import { startSandbox } from "../browser/support/harness.js";
import { bytesOf } from "../engine/map/readers/files";
import { FILES } from "./large-maps";

/** From choosing the file to the scene having stored it, without the pause in which the GM decides. */
export default async function () {
  const sandbox = await startSandbox();
  try {
    const world = await sandbox.newWorld();
    const page = await world.open();
    await page.evaluate(() => game.scenes.get("sceneBattle00000").view().then(Boolean));
    await page.click("[data-control=overland]");
    await page.click("[data-tool=import]");
    await page.evaluate(() => {
      globalThis.times = {};
      for (const type of ["input", "submit"]) addEventListener(type, () => (times[type] = performance.now()), true);
      Hooks.on("renderApplicationV2", (_window, element) => {
        if (element.matches("#overland-import:has([name=hexMiles])")) times.read ??= performance.now();
      });
      Hooks.on("updateScene", (_scene, changed) => {
        if (changed.flags) times.stored = performance.now();
      });
    });
    const buffer = bytesOf("map.csv", FILES["map.csv"]());
    await page.setInputFiles("#overland-import [type=file]", { name: "map.csv", mimeType: "text/csv", buffer });
    await page.click("#overland-import [type=submit]:enabled");
    await page.waitForFunction(() => times.stored);
    const value = await page.evaluate(() => times.read - times.input + times.stored - times.submit);
    await world.close();
    return [{ name: "Import 250,000 hexes as a new scene, in Chromium", value, unit: "ms", target: { max: 3000 } }];
  } finally {
    await sandbox.close();
  }
}
