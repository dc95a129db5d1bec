import { expect } from "vitest";
import { call, FORCED, levels, openDialog, openTable, press, travel, watch } from "./support/table";
import { test } from "./support/test";

test("whoever splits off keeps their mount, and brings a forced march's level back with them", async ({ world }) => {
  const gm = await openTable(world, { canvas: 1, d20: 1 });
  const dialog = await openDialog(gm);
  const ranger = dialog.locator(".overland-traveller-face", { hasText: "Tamsin" });
  await ranger.click();
  await dialog.locator("[name=seat]").selectOption("row:horse-light");
  await gm.evaluate(() => void canvas.scene.tokens.get("tokenranger00000").object.control());
  await dialog.locator("#overland-more").click();
  await press(world, dialog.locator("[data-action=addParty]"));
  expect.soft((await travel(gm, FORCED)).miles).toBe(72);

  await dialog.locator("[data-action=removeParty]").click();
  await press(world, gm.locator("dialog [data-action=yes]"));
  await dialog.locator("[data-action=addSelected]").click();
  await travel(gm, [watch()]);
  await call(gm, "camp");
  expect((await levels(gm))[1]).toBe(1);
});
