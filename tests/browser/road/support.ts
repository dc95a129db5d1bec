import { expect } from "vitest";
import { call, openDialog, openTable } from "../support/table";

export const BATTLE = "sceneBattle00000";

/** A GM and a player, both with the canvas on. */
export async function openBoth(world, query = {}) {
  const gm = await openTable(world, { canvas: 1, ...query });
  return { gm, player: await world.open({ ...query, user: "player" }) };
}

export async function openRoad(gm) {
  const dialog = await openDialog(gm);
  await dialog.locator("#overland-road").click();
  await dialog.locator(".overland-road .overland-fold-body").waitFor();
  return dialog;
}

/** Clicks a button that gives a command, and waits until that is written. */
export async function give(world, button) {
  const page = button.page();
  const revision = () => page.evaluate(() => game.settings.get("overland", "ledger").revision);
  const before = await revision();
  await button.click();
  await expect.poll(revision, { timeout: 30_000 }).toBeGreaterThan(before);
  await page.waitForFunction(() => game.settings.get("overland", "ledger").writerId === null);
  await page.waitForFunction(() => !document.querySelector("#overland-travel [aria-busy=true]"));
  await world.settle();
}

export async function undo(world, gm) {
  await call(gm, "undo");
  await world.settle();
}

export async function setPace(gm, pace) {
  await gm.evaluate(async (pace) => {
    const ledger = structuredClone(game.settings.get("overland", "ledger"));
    ledger.parties[0].choices.plan.cells = [pace, pace];
    await game.settings.set("overland", "ledger", { ...ledger, revision: ledger.revision + 1 });
  }, pace);
}

/** The text of each page of the travel log, as this user's journal sheet shows it. */
export async function logPages(page) {
  const id = await page.evaluate(
    () => game.journal.find(({ name, visible }) => visible && /^Travel log/.test(name))?.id,
  );
  if (!id) return [];
  await page.evaluate(
    (id) =>
      game.journal
        .get(id)
        .sheet.render({ force: true })
        .then(() => undefined),
    id,
  );
  const pages = await page.locator(".journal-entry .journal-entry-page").allInnerTexts();
  await page.evaluate(
    (id) =>
      game.journal
        .get(id)
        .sheet.close()
        .then(() => undefined),
    id,
  );
  return pages.map((text) => text.replace(/\s+/g, " "));
}

/** The cells that this user's canvas shades as remembered. */
export function shadedCells(page) {
  return page.evaluate(() => {
    const { sizeX, sizeY } = canvas.grid;
    const corners = [...(canvas.interface.grid.getHighlightLayer("overland-memory")?.positions ?? [])];
    const cells = corners.map((corner) => {
      const [x, y] = corner.split(",").map(Number);
      const { i, j } = canvas.grid.getOffset({ x: x + sizeX / 2, y: y + sizeY / 2 });
      return `${j - 8},${i - 4}`;
    });
    return cells.sort();
  });
}

export async function viewScene(page, id) {
  await page.click(`button[data-scene-id=${id}]`);
  await page.waitForFunction((id) => canvas.ready && canvas.scene.id === id, id);
}
