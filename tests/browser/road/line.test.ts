import { describe, expect } from "vitest";
import { lastNotification, MARCH, setSetting, travel } from "../support/table";
import { CORES, test } from "../support/test";
import { chatTexts } from "../support/wilderness";
import { BATTLE, give, openBoth, openRoad, undo, viewScene } from "./support";

const script = (gm, faces) => gm.evaluate((faces) => sandbox.dice.script(faces), faces);

/** Each token's place on the battle scene, in feet. */
function feetOf(page) {
  return page.evaluate((id) => {
    const tokens = game.scenes.get(id).tokens.map(({ name, _source: { x, y } }) => [name, [x / 20, y / 20]]);
    return Object.fromEntries(tokens);
  }, BATTLE);
}

describe.each(CORES)("the line of march on v%i", (core) => {
  test("is rolled at an encounter, and players learn nothing until the GM shows it", async ({ world }) => {
    const { gm, player } = await openBoth(world, { core });
    await setSetting(gm, "encounters", true);
    await gm.evaluate(() => sandbox.dice.fix(12, 6));
    // The first d20 is the lookout's.
    await script(gm, { 12: [1], 6: [3, 3, 4], 20: [10, 2, 15, 7, 7, 15] });
    await travel(gm, MARCH);
    await world.settle();

    const line = (await chatTexts(gm)).at(-1);
    expect(line).toMatch(
      /Tamsin Reed and Mule 31 yards, 1 round to close 2 Ilvane and Osric Vale 19 yards, 1 round to close 3 Brunna/,
    );
    expect(line).toContain("Rear to front: 50 yards, 1 round to close.");
    expect((await chatTexts(player)).join()).not.toMatch(/line of march|encounter|yards/i);

    await give(world, gm.getByRole("button", { name: "Show players" }));
    expect((await chatTexts(player)).at(-1)).toContain("31 yards");
    expect(await player.locator(".overland-march button").count()).toBe(0);
    const lefts = await player
      .locator(".overland-march-road span")
      .evaluateAll((marks) => marks.map(({ style }) => style.left));
    expect(lefts).toEqual(["100%", "38%", "0%"]);

    await undo(world, gm);
    await undo(world, gm);
    expect(await gm.locator(".overland-march").count()).toBe(0);

    await setSetting(gm, "lineOfMarch", false);
    await script(gm, { 12: [1] });
    await travel(gm, MARCH);
    expect((await chatTexts(gm)).at(-1)).toContain("an encounter on the march");
    expect(await gm.locator(".overland-march").count()).toBe(0);
  });

  test("is placed at true scale by one click, making any token that is missing, and Undo takes that back", async ({
    world,
  }) => {
    const { gm, player } = await openBoth(world, { core });
    await gm.evaluate(async (id) => void (await game.scenes.get(id).tokens.get("tokenwizard00000").delete()), BATTLE);
    const before = await feetOf(gm);
    await setSetting(gm, "tighterAtFirst", true);
    const dialog = await openRoad(gm);
    await script(gm, { 6: [2, 2, 3], 20: [1, 13, 5, 5, 9] });
    await give(world, dialog.locator("#overland-roll-line"));
    expect((await chatTexts(gm)).at(-1)).toMatch(/30 yards.*3d6: 7, less 1/);
    expect(await player.locator(".overland-march:visible").count()).toBe(0);
    await dialog.locator("[data-action=close]").click();

    const place = gm.getByRole("button", { name: "Place tokens" });
    await place.click();
    await expect.poll(() => lastNotification(gm)).toMatch(/Alder March.*not measured in feet/);

    await viewScene(gm, BATTLE);
    await give(world, place);
    const after = await feetOf(player);
    const fromRear = (name) => after[name][0] - after["Brunna Flint"][0];
    expect(["Tamsin Reed", "Mule", "Ilvane", "Osric Vale"].map(fromRear)).toEqual([90, 60, 30, 30]);
    expect(Math.abs(after.Ilvane[1] - after["Osric Vale"][1])).toBe(5);
    expect(after["Riding Horse"]).toEqual(before["Riding Horse"]);

    await gm.evaluate(async () => void (await canvas.scene.tokens.get("tokenmule0000000").update({ y: 400 })));
    await undo(world, gm);
    expect(await feetOf(player)).toEqual({ ...before, Mule: [after.Mule[0], 20] });
    expect(await gm.evaluate(() => sandbox.notifications.map(({ message }) => message).join())).toMatch(
      /Mule.*has moved since/,
    );
  });
});

test("a line too long for its scene says who is really further back, and a metric scene keeps its scale", async ({
  world,
}) => {
  const { gm } = await openBoth(world);
  const dialog = await openRoad(gm);
  await script(gm, { 6: [6, 6, 6], 20: [1, 19, 17, 17, 17] });
  await give(world, dialog.locator("#overland-roll-line"));
  await dialog.locator("[data-action=close]").click();
  await gm.evaluate(
    async (id) => void (await game.scenes.get(id).update({ grid: { distance: 1.5, units: "m" } })),
    BATTLE,
  );
  await viewScene(gm, BATTLE);
  await give(world, gm.getByRole("button", { name: "Place tokens" }));

  const feet = await feetOf(gm);
  expect(feet["Tamsin Reed"][0] - feet.Mule[0]).toBe(30);
  expect(feet["Brunna Flint"][0]).toBe(0);
  expect(await lastNotification(gm)).toMatch(/further back: Brunna Flint \(50 yards\)/);
});
