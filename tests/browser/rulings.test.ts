import { expect } from "vitest";
import {
  cards,
  fixD20,
  FORCED,
  levels,
  MARCH,
  openDialog,
  openTable,
  press,
  setLevel,
  setSetting,
  travel,
  watch,
} from "./support/table";
import { test } from "./support/test";

async function rollAgain(world, gm, name) {
  await cards(gm).getByText("Overrule a save").click();
  await press(world, cards(gm).getByRole("group", { name }).first().getByRole("button", { name: "Roll again" }));
}

test("a save that is rolled again is not held to the level from a later one", async ({ world }) => {
  const gm = await openTable(world, { d20: 1 });
  await travel(gm, [...MARCH, watch("fast")]);
  // 9 + 1 is just enough.
  await fixD20(gm, 9);
  await rollAgain(world, gm, "Osric Vale");
  expect((await levels(gm))[3]).toBe(1);
});

test("under the 2014 rules, a save that cost the third level is rolled again with one die", async ({ world }) => {
  const gm = await openTable(world, { d20: 1 });
  await setSetting(gm, "rulesVersion", "legacy", "dnd5e");
  await setLevel(world, gm, "cleric", 2);
  await travel(gm, FORCED);
  await gm.evaluate(() => void Hooks.on("dnd5e.rollSavingThrow", ([roll]) => (globalThis.formula = roll.formula)));
  await rollAgain(world, gm, "Osric Vale");
  expect(await gm.evaluate(() => formula)).toMatch(/^1d20(?!dis|adv|k)/);
});

test("a cart goes nowhere once its mule is lame, or has died instead", async ({ world }) => {
  const gm = await openTable(world, { d20: 8 });
  const dialog = await openDialog(gm);
  const row = (name) => dialog.locator(".overland-traveller", { hasText: new RegExp(`^\\s*${name}`) });
  for (const [name, seat] of Object.entries({ Mule: "duty:hitched", Brunna: "row:cart" })) {
    await row(name).getByRole("button").click();
    await row(name).locator("[name=seat]").selectOption(seat);
  }
  expect((await travel(gm, FORCED)).miles).toBe(36);
  await world.settle();
  expect.soft(await row("Brunna").locator(".overland-traveller-line").innerText()).toMatch(/On foot, beside Cart/);

  await press(world, cards(gm).getByRole("button", { name: "Mule dies instead" }));
  for (const who of ["wizard", "cleric"]) await setLevel(world, gm, who, 0);
  expect((await travel(gm, [], MARCH)).miles).toBe(18);
});
