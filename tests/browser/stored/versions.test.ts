import { expect } from "vitest";
import { call, cards, hoursPassed, levels, openDialog, openTable, press, setLevel, setSetting } from "../support/table";
import { test } from "../support/test";
// What each format stored after a forced march towards Eastwatch, in which the wizard failed. Never edit these.
import version1 from "./version-1.json";

test("a world stored in version 1 travels on, and its last journey can be undone", async ({ world }) => {
  const gm = await openTable(world, { d20: 20 });
  await setLevel(world, gm, "wizard", 1);
  await gm.evaluate(async ({ worldTime, token, journal }) => {
    await game.time.advance(worldTime - game.time.worldTime);
    await game.scenes.active.tokens.get("tokenparty000000").update(token);
    await JournalEntry.create(journal, { keepId: true });
  }, version1);
  await setSetting(gm, "ledger", version1.ledger);
  await world.reload(gm);

  const dialog = await openDialog(gm);
  expect(await dialog.innerText()).toMatch(/To Eastwatch 42 miles/);
  await press(world, dialog.locator("#overland-preset-forced"));
  await press(world, dialog.locator("[data-action=travel]"));
  expect(await cards(gm).innerText()).toMatch(/not enough for Ilvane[^]*Forced march, DC 12/);

  await call(gm, "undo");
  await call(gm, "undo");
  expect([await levels(gm), await hoursPassed(gm)]).toEqual([[0, 0, 0, 0, 0], 0]);
});
