import { readFileSync } from "node:fs";
import { expect } from "vitest";

export const textOf = (locator) => expect.poll(() => locator.innerText(), { timeout: 10_000 });
export const stored = (page) => page.evaluate(() => game.settings.get("overland", "houseRules"));
export const rulesInUse = (page) => page.evaluate(() => game.settings.get("overland", "rules"));

/** Opens the editor from the settings window, which stays open behind it. */
export async function openEditor(world, page) {
  await page.click("#configure-settings");
  await page.click('[data-key="overland.houseRulesEditor"]');
  const root = page.locator("#overland-house-rules");
  await root.locator("output").waitFor();
  const field = (name) => root.locator(`[name="${name}"]`);
  const drawnAfter = async (act) => {
    const header = await root.locator(".overland-rules-header").elementHandle();
    await act();
    await page.waitForFunction((old) => !old.isConnected, header);
    await world.settle();
  };
  return {
    root,
    field,
    drawnAfter,
    press: (name) => drawnAfter(() => field(name).click()),
    pressAndConfirm: (button) =>
      drawnAfter(async () => {
        await button.click();
        await page.click("dialog [data-action=yes]");
      }),
    choose: (id) => drawnAfter(() => field("set").selectOption(id)),
    import: (buffer) =>
      drawnAfter(() => root.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer })),
    async export() {
      const [download] = await Promise.all([page.waitForEvent("download"), this.press("export")]);
      return readFileSync(await download.path(), "utf8");
    },
    outcome: root.locator("output"),
    alert: root.locator("[role=alert]"),
  };
}

export function closeWindows(page) {
  const ids = ["overland-house-rules", "settings-config"];
  return page.evaluate(async (ids) => {
    for (const id of ids) await foundry.applications.instances.get(id)?.close();
  }, ids);
}
