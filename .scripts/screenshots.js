// Retakes the pictures in docs/images from the sandbox.
import { mkdirSync } from "node:fs";
import { startSandbox } from "../tests/browser/support/harness.js";

const FOLDER = "docs/images";
const KESTREL_KEEP = [18, 3];

async function shoot(page, name, area = page) {
  await page.evaluate(() => globalThis.sandboxCanvas.settled());
  // The forecast settles, and tooltips and notifications fade.
  await page.waitForTimeout(6000);
  await area.screenshot({ path: `${FOLDER}/${name}.png` });
}

mkdirSync(FOLDER, { recursive: true });
const sandbox = await startSandbox();
const world = await sandbox.newWorld();
try {
  const gm = await world.open({ open: 1 });
  await gm.evaluate(() => {
    globalThis.sandbox.dice.fix(12, 6);
    globalThis.sandbox.dice.script({ 20: [11, 16, 4, 13, 17] });
  });
  const dialog = gm.locator("#overland-travel");
  await dialog.locator("[name=place]").selectOption({ label: "Eastwatch" });
  await dialog.locator("#overland-preset-forced").click();
  await gm.mouse.move(0, 0);
  await shoot(gm, "dialog", dialog);

  await dialog.locator("[data-action=travel]").click();
  await gm.locator("#chat .overland-card").first().waitFor();
  await gm.mouse.move(0, 0);
  await shoot(gm, "gm");

  const player = await world.open({ user: "player" });
  await shoot(player, "player");
  await player.close();

  await dialog.locator("#overland-preset-march").click();
  await dialog.locator("[data-action=close]").click();
  await gm.click("[data-control=overland]");
  await gm.locator("#overland-route").waitFor();
  const { x, y } = await gm.evaluate((at) => globalThis.sandboxCanvas.clientPointOf(at), KESTREL_KEEP);
  await gm.mouse.move(x, y, { steps: 3 });
  await shoot(gm, "route");
  await world.close();
} finally {
  await sandbox.close();
}
