import { openDialog, setSetting } from "./table";

export const DIALOG = "#overland-travel";
export const REGION = "sceneRegion00000";

export async function setSettings(page, values) {
  for (const [key, value] of Object.entries(values)) await setSetting(page, key, value);
}

export function setClimate(page, climate) {
  const update = async ([id, climate]) =>
    void (await game.scenes.get(id).update({ "flags.overland.map.settings": { climate } }));
  return page.evaluate(update, [REGION, climate]);
}

export async function openWilderness(page) {
  await openDialog(page);
  await page.click("#overland-wilderness");
  await page.waitForSelector(".overland-wilderness-pickers");
}

/** Presses one of the dialog's buttons, and waits for all that it writes. */
export async function click(world, page, action) {
  const writes = await page.evaluate(() => sandbox.writes.length);
  await page.click(`${DIALOG} [data-action=${action}]`);
  await page.waitForFunction(
    (before) => sandbox.writes.length > before && game.settings.get("overland", "ledger").writerId === null,
    writes,
  );
  await page.waitForSelector(`${DIALOG} .overland-footer[aria-busy=false]`);
  await world.settle();
}

/** The text of each chat message that this user can see. */
export async function chatTexts(page) {
  const texts = await page.locator("#chat .chat-message:visible").allInnerTexts();
  return texts.map((text) => text.replace(/\s+/g, " "));
}

export function partyState(page) {
  return page.evaluate(() => game.settings.get("overland", "ledger").parties[0].progress.state);
}

/** Shift-clicks each waypoint with the route tool, and then clicks the destination. */
export async function headFor(world, gm, ...goals) {
  await gm.click("[data-control=overland]");
  await gm.click("[data-tool=route]");
  await gm.waitForSelector("#overland-route-go");
  for (const [index, goal] of goals.entries()) {
    const { x, y } = await gm.evaluate((cell) => sandboxCanvas.clientPointOf(cell), goal);
    if (index < goals.length - 1) await gm.keyboard.down("Shift");
    await gm.mouse.click(x, y);
    await gm.keyboard.up("Shift");
    await world.settle();
  }
  await gm.click("[data-control=tokens]");
  await world.settle();
}
