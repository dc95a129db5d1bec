import { expect } from "vitest";
import { routeThrough } from "../../../src/engine/journey/place";
import { createMap } from "../../../src/engine/map";
import { REGION_MAP } from "../../sandbox/canvas/sample-region";
import { call, openDialog, openTable } from "../support/table";
import { partyState } from "../support/wilderness";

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

/** Stores a route and a pace for the party, which needs no canvas. */
export async function planTrip(world, gm, goal, pace = "normal") {
  // Any command stores the party, and where its token stands.
  await call(gm, "camp");
  await call(gm, "undo");
  const through = routeThrough(createMap(REGION_MAP), [goal], { from: (await partyState(gm)).place.at });
  await gm.evaluate(
    async ([way, pace]) => {
      const ledger = structuredClone(game.settings.get("overland", "ledger"));
      const [{ choices, progress }] = ledger.parties;
      Object.assign(progress.state.place, way);
      choices.plan.cells = [pace, pace];
      await game.settings.set("overland", "ledger", { ...ledger, revision: ledger.revision + 1 });
    },
    [{ route: through.slice(1), goals: [goal] }, pace],
  );
  await world.settle();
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
