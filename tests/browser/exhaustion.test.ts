import { describe, expect } from "vitest";
import {
  ACTORS,
  call,
  cards,
  fixD20,
  FORCED,
  hoursPassed,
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
import { CORES, test } from "./support/test";

async function restFromSheet(world, page, who) {
  await page.click("#sidebar-tabs [data-tab=actors]");
  await page.click(`#actors [data-entry-id=${ACTORS[who]}]`);
  await page.click(".sheet.actor [data-action=longRest]");
  await page.click("dialog.rest [data-action=rest]");
  await page.click(".sheet.actor [data-action=close]");
  await page.locator(".sheet.actor").waitFor({ state: "detached" });
  await world.settle();
  await page.waitForFunction((id) => game.actors.get(id).getFlag("overland", "rest"), ACTORS[who]);
  await world.settle();
}

const isDead = (page, who) => page.evaluate((id) => game.actors.get(id).statuses.has("dead"), ACTORS[who]);

describe.each(CORES)("v%i", (core) => {
  test.for(["sheet first", "camp first"])(
    "one night heals once, and not the forced march's level: %s",
    async (order, { world }) => {
      const gm = await openTable(world, { core, d20: 1 });
      const player = await world.open({ user: "player" });
      await setLevel(world, gm, "ranger", 2);
      await travel(gm, FORCED);
      await world.settle();
      expect((await levels(gm)).slice(0, 2)).toEqual([1, 3]);

      if (order === "camp first") await call(gm, "camp").then(() => world.settle());
      for (const who of ["dwarf", "ranger"]) await restFromSheet(world, player, who);
      if (order === "sheet first") await call(gm, "camp");
      expect(await levels(gm)).toEqual([1, 2, 1, 1, 1]);

      await travel(gm, MARCH, []);
      expect(await levels(gm)).toEqual([0, 0, 0, 0, 0]);
    },
  );

  test("a poor night costs those who failed another level, and camp offers the long rest", async ({ world }) => {
    const gm = await openTable(world, { core, d20: 8 });
    await travel(gm, FORCED);
    const dialog = await openDialog(gm);
    await dialog.locator("[name=night]").selectOption("poor");
    await press(world, dialog.locator("[data-action=camp]"));
    expect(await levels(gm)).toEqual([0, 0, 2, 2, 2]);
    expect(await dialog.locator("[name=night]").inputValue()).toBe("good");

    await gm.evaluate(
      () => void Hooks.on("dnd5e.restCompleted", () => (globalThis.rests = (globalThis.rests ?? 0) + 1)),
    );
    await press(world, dialog.locator("[data-action=longRest]"));
    expect([await gm.evaluate(() => rests), await levels(gm), await hoursPassed(gm)]).toEqual([5, [0, 0, 2, 2, 2], 24]);
  });

  test("the killing level waits for the GM", async ({ world }) => {
    const gm = await openTable(world, { core, d20: 1 });
    const dialog = await openDialog(gm);
    await setLevel(world, gm, "wizard", 5);
    await dialog.locator(".overland-traveller-face", { hasText: "Ilvane" }).click();
    await dialog.locator("[name=seat]").selectOption("row:horse-light");
    await travel(gm, [watch("fast"), watch()], MARCH);
    expect([(await levels(gm))[2], await isDead(gm, "wizard"), await hoursPassed(gm)]).toEqual([5, false, 4]);
    await expect(travel(gm, MARCH)).rejects.toThrow(/whether this kills Ilvane/);

    await press(world, cards(gm).getByRole("button", { name: "Ilvane dies" }));
    expect([(await levels(gm))[2], await isDead(gm, "wizard")]).toEqual([6, true]);
    await call(gm, "undo");
    await world.settle();
    expect([await levels(gm), await isDead(gm, "wizard"), await cards(gm).count()]).toEqual([
      [0, 0, 5, 0, 0],
      false,
      0,
    ]);
  });
});

test("the GM overrules saves from the card, and the player's card follows", async ({ world }) => {
  const gm = await openTable(world, { d20: 8 });
  const player = await world.open({ user: "player" });
  await travel(gm, FORCED);
  await cards(gm).getByText("Overrule a save").click();
  const rule = (name, verdict) =>
    press(world, cards(gm).getByRole("group", { name }).getByRole("button", { name: verdict }));

  await rule("Ilvane", "Pass");
  await rule("Brunna Flint", "Fail");
  // 9 + 1 passes only if the level from the first roll is not held against the second.
  await fixD20(gm, 9);
  await rule("Osric Vale", "Roll again");
  expect(await levels(gm)).toEqual([1, 0, 0, 0, 1]);
  expect(await cards(player).innerText()).toMatch(/Brunna Flint is at exhaustion 1/);
  expect(await cards(player).innerText()).not.toMatch(/wears [^:]*Ilvane/);

  await call(gm, "camp");
  expect(await levels(gm)).toEqual([1, 0, 0, 0, 1]);
  await expect.poll(() => gm.getByText("Overrule a save").count()).toBe(0);
});

test("a ridden mule goes lame and is led until the GM clears it, or dies instead", async ({ world }) => {
  const gm = await openTable(world, { d20: 8 });
  const dialog = await openDialog(gm);
  const row = (name) => dialog.locator(".overland-traveller", { hasText: new RegExp(`^\\s*${name}`) });
  await row("Brunna").getByRole("button").click();
  await dialog.locator("[name=seat]").selectOption({ label: "On Mule" });
  expect((await travel(gm, FORCED)).miles).toBe(36);
  expect(await cards(gm).innerText()).toMatch(/Mule goes lame/);

  await press(world, cards(gm).getByRole("button", { name: "Mule dies instead" }));
  expect(await isDead(gm, "mule")).toBe(true);
  await call(gm, "undo");
  expect(await isDead(gm, "mule")).toBe(false);

  await travel(gm, FORCED);
  await call(gm, "camp");
  expect((await travel(gm, [watch()])).miles).toBe(9 * 0.75);
  await row("Mule").getByRole("button").click();
  await press(world, dialog.locator("[data-action=cureLameness]"));
  expect((await travel(gm, [watch()])).miles).toBe(9);
});

test("the immune roll no save, and under the 2014 rules a second level halves speed", async ({ world }) => {
  const gm = await openTable(world, { d20: 1 });
  await setSetting(gm, "rulesVersion", "legacy", "dnd5e");
  await gm.evaluate(
    (id) =>
      game.actors
        .get(id)
        .update({ "system.traits.ci.value": ["exhaustion"] })
        .then(() => {}),
    ACTORS.cleric,
  );
  const { miles } = await travel(gm, [watch("fast"), watch("fast"), watch()]);
  // The dwarf's 12.5 ft covers 6 miles in a forced watch.
  expect([miles, await levels(gm)]).toEqual([13 + 13 + 6, [3, 3, 3, 0, 3]]);
  expect(await cards(gm).innerText()).not.toMatch(/Osric/);
});

test("a cancelled roll pauses the journey, across a reload, and nobody rolls twice", async ({ world }) => {
  const gm = await openTable(world, { d20: 1 });
  await gm.evaluate(
    (id) => void Hooks.on("dnd5e.preRollSavingThrow", ({ subject }) => subject.id !== id),
    ACTORS.wizard,
  );
  expect(await travel(gm, FORCED, MARCH)).toMatchObject({ status: "paused", miles: 30 });
  expect([await levels(gm), await hoursPassed(gm)]).toEqual([[0, 0, 0, 0, 0], 12]);
  await expect(travel(gm, MARCH)).rejects.toThrow(/paused/);

  await world.reload(gm);
  await fixD20(gm, 20);
  const dialog = await openDialog(gm);
  await press(world, dialog.getByRole("button", { name: "Resume" }));
  expect([await levels(gm), await hoursPassed(gm)]).toEqual([[1, 1, 0, 1, 1], 32]);
  await call(gm, "undo");
  expect([await levels(gm), await hoursPassed(gm), await cards(gm).count()]).toEqual([[0, 0, 0, 0, 0], 0, 0]);
});
