import { describe, expect } from "vitest";
import { cards, lastNotification, MARCH, openDialog, openTable, setSetting, travel } from "../support/table";
import { CORES, test } from "../support/test";
import { give, logPages, openBoth, planTrip, undo } from "./support";

const HALFWAY_HOUSE = [14, 10];
const journalWrites = (gm) =>
  gm.evaluate(() => sandbox.writes.filter(({ summary }) => summary.includes("Journal")).length);
const cardsText = async (page) => (await cards(page).allInnerTexts()).join(" ").replace(/\s+/g, " ");

describe.each(CORES)("on v%i", (core) => {
  test("cards read the signs, and the log has a page for each journey, at one write a day", async ({ world }) => {
    const { gm, player } = await openBoth(world, { core });
    await setSetting(gm, "encounters", true);
    await gm.evaluate(() => sandbox.dice.fix(12, 6));
    await planTrip(world, gm, HALFWAY_HOUSE);
    const button = (await openDialog(gm)).locator("[data-action=travel]");
    const writes = await journalWrites(gm);
    await give(world, button);
    const first = await cardsText(player);
    expect(first).toMatch(/A signpost stands at Aldercross\..*Eastwatch \(72 miles\)/);
    expect(first).toContain("A milestone on the left: 57 miles to Eastwatch, 15 miles from Aldercross.");
    expect(first.match(/A milestone/g)).toHaveLength(1);

    await gm.evaluate(() => sandbox.dice.script({ 12: [6, 6, 6, 6, 1] }));
    await give(world, button);
    const both = await cardsText(player);
    expect(both).toMatch(/A signpost stands at The Halfway House\..*Reedby/);
    expect(both.match(/fitted slabs/g)).toHaveLength(1);
    expect(await gm.locator("#chat [data-note^=encounter]").count()).toBe(1);

    await planTrip(world, gm, [21, 11]);
    const before = await journalWrites(gm);
    await give(world, button);
    expect(await journalWrites(gm)).toBe(before + 1);
    expect(before - writes).toBeLessThanOrEqual(2);
    const pages = await logPages(player);
    expect(pages).toHaveLength(2);
    expect(pages[0]).toMatch(
      /^1 January: Aldercross to The Halfway House Day 1 .*18 miles.*Day 2 .*reaches The Halfway House/,
    );
    expect(pages[1]).toMatch(/The Halfway House to Eastwatch/);
    expect(pages.join()).not.toMatch(/encounter|lookout|line of march|Spring|Abbey/i);

    await undo(world, gm);
    expect(await logPages(player)).toEqual(pages.slice(0, 1));
    await undo(world, gm);
    expect((await logPages(player))[0]).not.toContain("Day 2");
    await undo(world, gm);
    expect(await player.evaluate(() => game.journal.size)).toBe(0);
  });
});

function rewriteLog(gm, pattern, replacement) {
  return gm.evaluate(
    async ([pattern, replacement]) => {
      const [page] = game.journal.contents[0].pages.contents;
      await page.update({ "text.content": page.text.content.replace(new RegExp(pattern), replacement) });
    },
    [pattern, replacement],
  );
}

test("the log keeps what people write in it, and keeps a name as text", async ({ world }) => {
  const gm = await openTable(world);
  await setSetting(gm, "foraging", true);
  const name = "<b>Tam</b> @UUID[Actor.samplemule000000]{x}";
  await gm.evaluate(async (name) => void (await game.actors.get("sampleranger0000").update({ name })), name);
  await gm.evaluate(() => sandbox.dice.fix(20, 20));
  await gm.evaluate(async () => {
    const { x, y } = game.scenes.active.grid.getTopLeftPoint({ i: 12, j: 14 });
    await game.scenes.active.tokens.get("tokenparty000000").update({ x, y });
  });
  await travel(gm, MARCH, MARCH);
  expect((await logPages(gm))[0].replaceAll("\u2060", "")).toContain(`${name} forages`);

  await rewriteLog(gm, "$", "<p>We owe the ferryman.</p>");
  await travel(gm, [], MARCH);
  await undo(world, gm);
  expect((await logPages(gm))[0]).toMatch(/Day 2 .*We owe the ferryman\.\s*$/);

  await rewriteLog(gm, "Day 1", "Day 1, in the rain");
  await undo(world, gm);
  expect((await logPages(gm))[0]).toContain("Day 1, in the rain");
  expect(await gm.evaluate(() => sandbox.notifications.at(-2).message)).toContain("Someone has edited the travel log");
});

test("switched off, the road writes and says nothing", async ({ world }) => {
  const gm = await openTable(world);
  for (const part of ["travelLog", "memory", "signs"]) await setSetting(gm, part, false);
  await planTrip(world, gm, HALFWAY_HOUSE);
  await give(world, (await openDialog(gm)).locator("[data-action=travel]"));
  expect(await cardsText(gm)).toContain("18 miles");
  expect(await cardsText(gm)).not.toMatch(/signpost|milestone|slabs/);
  expect(await journalWrites(gm)).toBe(0);
});

test.for([
  [{ version: 2 }, "newer version"],
  [{ memory: "?" }, "is damaged"],
])("notes like %o are reported and left as they are, and the journey goes on", async ([notes, told], { world }) => {
  const gm = await openTable(world);
  await travel(gm, MARCH);
  await gm.evaluate(
    async (notes) => void (await game.journal.contents[0].update({ flags: { overland: { notes } } })),
    notes,
  );
  const stored = () => gm.evaluate(() => game.journal.contents[0].toObject());
  const before = await stored();
  await travel(gm, [], MARCH);
  expect(await lastNotification(gm)).toContain(told);
  expect(await stored()).toEqual(before);
  expect(await cardsText(gm)).toContain("Day 3");
});
