import { expect } from "vitest";
import { openTable, setSetting } from "../support/table";

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
export const openPlayer = (world, query = {}) => world.open({ user: "player", canvas: 0, ...query });

/** A table at which the player, who owns the dwarf and the ranger, rolls for both. */
export async function rollingTable(world, query = {}) {
  const gm = await openTable(world, { d20: 20, ...query });
  await setSetting(gm, "playersRoll", true);
  return { gm, player: await openPlayer(world, { d20: 1, theme: query.theme }) };
}

export const requests = (page) => page.locator("#chat .overland-request");
export const rollButton = (page, name) => page.getByRole("button", { name: `Roll for ${name}` });
export const underway = (page) => page.evaluate(() => game.settings.get("overland", "ledger").parties[0].underway);
export const d20Count = (page) => page.evaluate(() => sandbox.dice.log.filter(({ faces }) => faces === 20).length);
export const writes = (page) => page.evaluate(() => sandbox.writes.map(({ summary }) => summary));

export async function finished(world, gm) {
  await eventually(() => underway(gm)).toBeNull();
  await world.settle();
}

export { accessibilityFaults } from "../support/accessibility";
