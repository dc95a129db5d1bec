import { accessibilityFaults } from "../support/accessibility";
import { sitDown } from "../map/table";

export const WINDOW = "#overland-import";

/** A GM's page, with what both windows have in common. */
export async function sitToImport(world, query = {}) {
  const table = await sitDown(world, query);
  const { page } = table;
  return {
    ...table,

    async open(tool: string) {
      await page.click("button[data-control=overland]");
      await page.click(`button[data-tool=${tool}]`);
      await page.waitForSelector(WINDOW);
    },

    async apply() {
      await page.click(`${WINDOW} [type=submit]`);
      await page.waitForSelector(`${WINDOW} [data-action=undo]`);
    },

    async undo() {
      await page.click(`${WINDOW} [data-action=undo]`);
      await page.waitForSelector(`${WINDOW} [type=submit]`);
    },

    problem: () => page.textContent(`${WINDOW} [role=alert]`),

    accessibilityFaults: () => accessibilityFaults(page, WINDOW),
  };
}
