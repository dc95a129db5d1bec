import { readFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { storeRoute } from "./players/ledger";
import {
  call,
  cards,
  DAWN_SECONDS,
  FORCED,
  MARCH,
  openDialog,
  openTable,
  press,
  setSetting,
  travel,
  watch,
  writeCount,
} from "./support/table";
import { CORES, test } from "./support/test";
import { partyState, REGION } from "./support/wilderness";

const HOOKS = ["preJourney", "turn", "enterHex", "encounter", "arrival", "journeyEnd"];

/** Gives a function that takes what has been heard so far. */
async function listen(page) {
  await page.evaluate((names) => {
    globalThis.heard = [];
    for (const hook of names) {
      Hooks.on(
        `overland.${hook}`,
        (party, facts) => void heard.push({ hook, party, now: game.time.worldTime, ...facts }),
      );
    }
  }, HOOKS);
  return () => page.evaluate(() => heard.splice(0));
}

const only = (heard, name) => heard.filter(({ hook }) => hook === name);

describe.each(CORES)("v%i", (core) => {
  test("a hook can cancel a journey, and then nothing is written", async ({ world }) => {
    const gm = await openTable(world, { core });
    const take = await listen(gm);
    await gm.evaluate(() => Hooks.once("overland.preJourney", () => false));
    const writes = await writeCount(gm);
    expect(await travel(gm, MARCH)).toEqual({ status: "vetoed", miles: 0, arrived: false });
    expect(await writeCount(gm)).toBe(writes);
    const turn = { pace: "normal", hours: 4 };
    expect(await take()).toMatchObject([
      { hook: "preJourney", party: { name: "The Lantern Company" }, days: [[turn, turn]], dayCount: 1 },
    ]);
  });

  test("hooks tell of each turn and hex and of the arrival, in order and once written", async ({ world }) => {
    const gm = await openTable(world, { core });
    await storeRoute(world, gm, [14, 10]);
    const { route } = (await partyState(gm)).place;
    const take = await listen(gm);
    const dialog = await openDialog(gm);
    await dialog.locator("[data-field=span]").selectOption("event");
    await press(world, dialog.locator("[data-action=travel]"));

    const heard = await take();
    expect(only(heard, "enterHex")).toMatchObject(
      route.map((at) => ({ at, sceneId: REGION, pace: "normal", lost: false })),
    );
    const centre = await gm.evaluate(() => {
      const token = game.scenes.active.tokens.get("tokenparty000000");
      return token.getCenterPoint(token._source);
    });
    const last = only(heard, "enterHex").at(-1);
    expect(Math.hypot(last.centre.x - centre.x, last.centre.y - centre.y)).toBeLessThan(1.5);
    expect(only(heard, "turn")[0]).toMatchObject({ day: 1, hours: 4, miles: 9, worldTime: DAWN_SECONDS + 4 * 3600 });
    expect(only(heard, "turn").reduce((sum, { miles }) => sum + miles, 0)).toBeCloseTo(6 * route.length);
    expect(heard.slice(-2)).toMatchObject([{ hook: "arrival", places: ["The Halfway House"] }, { hook: "journeyEnd" }]);
    for (const { worldTime, now } of heard.slice(1)) expect(worldTime).toBeLessThanOrEqual(now);
  });
});

test("an encounter's hook fires for the GM alone, and a lost party's hexes are its true ones", async ({ world }) => {
  const gm = await openTable(world, { d20: 1 });
  await storeRoute(world, gm, [9, 13], [14, 14]);
  for (const part of ["navigation", "encounters"]) await setSetting(gm, part, true);
  const [take, takePlayers] = [await listen(gm), await listen(await world.open({ user: "player", canvas: 0 }))];
  await gm.evaluate(() => [sandbox.dice.fix(10, 1), sandbox.dice.fix(12, 1)]);
  const dialog = await openDialog(gm);
  await dialog.locator("[data-field=span]").selectOption("turn");
  const heard = [];
  for (let click = 0; click < 20 && !heard.some(({ lost }) => lost); click++) {
    await press(world, dialog.locator("[data-action=travel]"));
    heard.push(...(await take()));
  }
  expect(only(heard, "encounter").at(-1)).toMatchObject({
    kind: "wandering",
    ground: { terrain: expect.any(String) },
    cell: { sceneId: REGION },
  });
  const { lost, place } = await partyState(gm);
  expect(only(heard, "enterHex").at(-1)).toMatchObject({ lost: true, at: lost.place.at });
  expect(lost.place.at).not.toEqual(place.at);
  expect(await takePlayers()).toEqual([]);
});

test("a journey that waits for a roll begins once and ends once", async ({ world }) => {
  const gm = await openTable(world);
  await setSetting(gm, "playersRoll", true);
  const take = await listen(gm);
  await travel(gm, FORCED);
  expect((await take()).map(({ hook }) => hook)).toEqual(["preJourney", "turn", "turn", "turn"]);
  expect(await call(gm, "resume")).toMatchObject({ status: "done" });
  expect((await take()).map(({ hook }) => hook)).toEqual(["journeyEnd"]);
});

test("rejections are in the user's language, and keep their code", async ({ world }) => {
  const gm = await openTable(world);
  const failures = await gm.evaluate(async (turn) => {
    Object.assign(game.i18n.translations.OVERLAND_REFUSAL, {
      "nothing-to-undo": "Rien à annuler.",
      "unknown-pace": "Allure inconnue.",
    });
    const { api } = game.modules.get("overland");
    const plan = { rules: "watches", party: [{ name: "A", speed: 30 }], days: [[turn]] };
    const calls = [() => api.undo(), () => api.travel(plan), async () => api.quote(plan)];
    const failures = [];
    for (const each of calls) await each().catch(({ code, message }) => failures.push([code, message]));
    return failures;
  }, watch("gallop"));
  const unknownPace = ["unknown-pace", "Allure inconnue."];
  expect(failures).toEqual([["nothing-to-undo", "Rien à annuler."], unknownPace, unknownPace]);
});

test("the examples of docs/api.md run, and give what their comments say", async ({ world }) => {
  const gm = await openTable(world, { d20: 20 });
  const blocks = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
  const script = blocks.join("").replace(/^(.+); \/\/ => (.+)$/gm, "results.push([$1, $2]);");
  const results = await gm.evaluate(`(async () => { const results = []; ${script}; return results; })()`);
  expect(results.length).toBeGreaterThan(10);
  expect(results.map(([actual]) => actual)).toEqual(results.map(([, documented]) => documented));
});

describe("a calendar of 20 hours of 50 minutes, with no months", () => {
  const HOUR_SECONDS = 50 * 60;

  async function openOddTable(world, core) {
    const gm = await openTable(world, { core, d20: 20 });
    await gm.evaluate(async () => {
      const { calendar } = game.time;
      Object.assign(calendar, { months: null, seasons: null });
      Object.assign(calendar.days, { hoursPerDay: 20, minutesPerHour: 50 });
      await game.time.set({ day: 40, hour: 5 });
    });
    return gm;
  }

  test.for(CORES)("v%i: the dialog, the cards and the clock keep to it", async (core, { world }) => {
    const gm = await openOddTable(world, core);
    const dialog = await openDialog(gm);
    expect(await dialog.locator(".overland-cell-time").allInnerTexts()).toEqual([
      "05:00",
      "09:00",
      "13:00",
      "17:00",
      "01:00",
    ]);
    expect(await dialog.innerText()).toContain("by Day 41 of the year, 13:00");
    await press(world, dialog.locator("[data-action=travel]"));
    expect(await cards(gm).innerText()).toMatch(/Day 41 of the year, 05:00–13:00\s+18 miles/);
    await press(world, dialog.locator("[data-action=travel]"));
    expect(await cards(gm).last().innerText()).toContain("Day 42 of the year, 05:00–13:00");
    expect(await gm.evaluate(() => game.time.worldTime)).toBe((41 * 20 + 13) * HOUR_SECONDS);

    await dialog.locator("[data-field=distance]").fill("4.5");
    await dialog.locator("[data-field=distance]").blur();
    await expect.poll(() => dialog.innerText(), { timeout: 30_000 }).toMatch(/Arrival\s+Day 43 of the year, 07:00/);
    await dialog.locator("[data-field=distance]").fill("3.375");
    await dialog.locator("[data-field=distance]").blur();
    await press(world, dialog.locator("[data-action=travel]"));
    expect(await cards(gm).last().innerText()).toMatch(/05:00–06:25[^]*1 h\D+25 min/);
  });

  test("dusk falls at 15:00, a day cannot hold 24 hours, and ten days take 200 hours", async ({ world }) => {
    const gm = await openOddTable(world, 14);
    await expect(travel(gm, Array(6).fill(watch()))).rejects.toThrow(/20/);
    await travel(gm, FORCED);
    expect(await cards(gm).innerText()).toMatch(/05:00–17:00[^]*2 hours of darkness/);
    await call(gm, "undo");
    for (const part of ["navigation", "encounters", "foraging", "weather"]) await setSetting(gm, part, true);
    await gm.evaluate(() => sandbox.dice.fix(12, 6));
    await travel(gm, ...Array(10).fill(MARCH));
    await call(gm, "camp");
    expect(await gm.evaluate(() => game.time.components)).toMatchObject({ day: 50, hour: 5, minute: 0 });
  });
});
