import fc from "fast-check";
import { describe, expect } from "vitest";
import {
  ACTORS,
  call,
  cards,
  FORCED,
  hoursPassed,
  lastNotification,
  levels,
  MARCH,
  openDialog,
  openTable,
  press,
  setLevel,
  setSetting,
  travel,
  watch,
  worldNow,
  writeCount,
} from "./support/table";
import { test } from "./support/test";

/** Two segments with exhaustion, a night, and two cards. With d20=9 the wizard alone fails the first save. */
const HARD_DAYS = [FORCED, [watch("fast")]];
const OURS = /Setting|Actor|ChatMessage|Journal|Token|Scene/;

const begin = (page, name, ...args) =>
  page.evaluate(
    ([name, args]) => {
      globalThis.ending = null;
      game.modules
        .get("overland")
        .api[name](...args)
        .then(
          () => (globalThis.ending = "done"),
          (error) => (globalThis.ending = error.message),
        );
    },
    [name, args],
  );

/** Runs a command with its n-th write going wrong. A page that hangs there is reloaded. */
async function interrupt(world, gm, fault, n, ...command) {
  await gm.evaluate(
    ([fault, n]) =>
      fault === "fails" ? sandbox.failWrite(n) : sandbox.hangWrite(n, { stored: fault === "is stored" }),
    [fault, n],
  );
  await begin(gm, ...command);
  await gm.waitForFunction(() => globalThis.ending !== null || sandbox.hung, null, { polling: 10 });
  if (fault === "fails") await world.settle();
  else await world.reload(gm);
}

async function recover(world, gm, button) {
  const dialog = await openDialog(gm);
  const offered = dialog.locator(`[data-action=${button}]`);
  if ((await offered.count()) === 0) return false;
  await press(world, offered);
  return true;
}

/** The positions of Overland's own writes among all that a command makes. The others are the game system's. */
async function ownWrites(world, gm, ...command) {
  const from = await writeCount(gm);
  await call(gm, ...command);
  await world.settle();
  const summaries = await gm.evaluate((from) => sandbox.writes.slice(from).map(({ summary }) => summary), from);
  return summaries.flatMap((summary, index) => (OURS.test(summary) ? index + 1 : []));
}

describe.each(["fails", "is lost", "is stored"])(
  "when a write %s (and the page is then reloaded, unless it fails)",
  (fault) => {
    test("a journey can be finished or taken back, whichever write it is", { timeout: 600_000 }, async ({ world }) => {
      const gm = await openTable(world, { d20: 9 });
      const before = await worldNow(gm);
      const writes = await ownWrites(world, gm, "travel", { days: HARD_DAYS });
      const after = await worldNow(gm);
      expect(after).toMatchObject({ levels: [0, 0, 2, 0, 0], hours: 28, messages: 2 });
      await call(gm, "undo");

      for (const n of writes) {
        await interrupt(world, gm, fault, n, "travel", { days: HARD_DAYS });
        const began = (await recover(world, gm, "finish")) || (await hoursPassed(gm)) > 0;
        expect(await worldNow(gm), `finishing at write ${n}`).toEqual(began ? after : before);
        if (!began) continue;
        await call(gm, "undo");
        expect(await worldNow(gm), `undoing after write ${n}`).toEqual(before);

        await interrupt(world, gm, fault, n, "travel", { days: HARD_DAYS });
        await call(gm, "undo");
        expect(await worldNow(gm), `taking back at write ${n}`).toEqual(before);
      }
    });

    test("an undo can be finished, whichever write it is", { timeout: 600_000 }, async ({ world }) => {
      const gm = await openTable(world, { d20: 9 });
      await travel(gm, MARCH, []);
      const before = await worldNow(gm);
      await travel(gm, ...HARD_DAYS);
      await world.settle();
      const writes = await ownWrites(world, gm, "undo");

      for (const n of writes) {
        await travel(gm, ...HARD_DAYS);
        await world.settle();
        await interrupt(world, gm, fault, n, "undo");
        if (!(await recover(world, gm, "finish")) && (await hoursPassed(gm)) !== before.hours) await call(gm, "undo");
        expect(await worldNow(gm), `write ${n}`).toEqual(before);
      }
    });
  },
);

test.for([
  [0, 0],
  [400, 400],
  [20, 800],
])("two GMs at once, with writes of %i and %i ms, spend one day", async ([first, second], { world }) => {
  const gm = await openTable(world, { latency: first });
  const gm2 = await world.open({ user: "gm2", latency: second });
  const goAt = Date.now() + 1500;
  const go = async ([goAt, days]) => {
    const { api } = game.modules.get("overland");
    await api.travel({ days: [] }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, goAt - Date.now()));
    const { revision } = game.settings.get("overland", "ledger");
    return api.travel({ days }).then(
      () => ({ revision, won: true }),
      () => ({ revision, won: false }),
    );
  };
  const results = await Promise.all([gm, gm2].map((page) => page.evaluate(go, [goAt, [[watch()]]])));
  await world.settle();
  // On a busy machine one may start only once the other is over, which is two clicks and no race.
  const journeys = new Set(results.filter(({ won }) => won).map(({ revision }) => revision)).size;
  expect(results.filter(({ won }) => won).length).toBe(journeys);
  expect([await hoursPassed(gm), await cards(gm).count()]).toEqual([4 * journeys, journeys]);

  await world.reload(gm2);
  for (let left = journeys; left > 0; left--) await call(gm2, "undo");
  expect([await hoursPassed(gm2), await cards(gm2).count()]).toEqual([0, 0]);
});

test("a double click, or two calls at once, spend one day", async ({ world }) => {
  const gm = await openTable(world);
  await (await openDialog(gm)).locator("[data-action=travel]").dblclick({ delay: 100 });
  await world.settle();
  expect(await hoursPassed(gm)).toBe(8);
  const both = (days) =>
    Promise.allSettled([1, 2].map(() => game.modules.get("overland").api.travel({ days }))).then((all) =>
      all.map(({ reason }) => reason?.message),
    );
  expect(await gm.evaluate(both, [[]])).toEqual([undefined, expect.stringMatching(/Another journey/)]);
});

test("on a slow server, a journey waits for the first write and for the dialog's edits to be stored", async ({
  world,
}) => {
  const gm = await world.open({ canvas: 0, latency: 300 });
  expect((await travel(gm, [watch()])).miles).toBe(9);
  await (await openDialog(gm)).locator("[name=allPaces]").selectOption("cautious");
  await gm.evaluate(() =>
    foundry.applications.instances
      .get("overland-travel")
      .close({ animate: false })
      .then(() => {}),
  );
  expect((await travel(gm, [watch()])).miles).toBe(9);
});

test("when a GM leaves in mid-journey, another waits, and then finishes it", async ({ world }) => {
  const gm = await openTable(world, { d20: 9 });
  const gm2 = await world.open({ user: "gm2", d20: 9 });
  await gm.evaluate(() => sandbox.hangWrite(2));
  await begin(gm, "travel", { days: HARD_DAYS });
  await gm2.waitForFunction(() => game.settings.get("overland", "ledger").pending, null, { polling: 10 });
  await expect(call(gm2, "undo")).rejects.toThrow(/Another journey/);
  await gm.close();
  await gm2.waitForFunction(() => !game.users.get("userGamemaster01").active, null, { polling: 10 });
  expect(await recover(world, gm2, "finish")).toBe(true);
  expect(await worldNow(gm2)).toMatchObject({ levels: [0, 0, 2, 0, 0], hours: 28, messages: 2 });
});

test.for(["preUpdateActor", "preCreateChatMessage", "preUpdateSetting"])(
  "a veto in %s is reported, and the journey is whole once it is lifted",
  async (hook, { world }) => {
    const gm = await openTable(world, { d20: 9 });
    await gm.evaluate((hook) => void (globalThis.veto = Hooks.on(hook, () => false)), hook);
    await expect(travel(gm, FORCED)).rejects.toThrow(/refused the change|could not be made/);
    await gm.evaluate((hook) => Hooks.off(hook, veto), hook);
    if (!(await recover(world, gm, "finish"))) await travel(gm, FORCED);
    expect(await worldNow(gm)).toMatchObject({ levels: [0, 0, 1, 0, 0], hours: 12, messages: 1 });
  },
);

test("undo keeps what others have changed since, and says so", async ({ world }) => {
  const gm = await openTable(world, { d20: 1 });
  const player = await world.open({ user: "player" });
  await travel(gm, FORCED);
  await world.settle();
  await setLevel(world, player, "dwarf", 3);
  await gm.evaluate(
    (id) =>
      Promise.all([game.actors.get(id).delete(), game.time.advance(-3600), game.messages.contents[0].delete()]).then(
        () => {},
      ),
    ACTORS.mule,
  );
  await call(gm, "undo");
  expect([await levels(gm), await hoursPassed(gm)]).toEqual([[3, 0, 0, 0, undefined], 11]);
  const said = await gm.evaluate(() => sandbox.notifications.map(({ message }) => message).join());
  for (const remark of [/moved the clock/, /Brunna Flint.s exhaustion, so it stays at 3/, /Mule is no longer/])
    expect(said).toMatch(remark);
});

test.for([
  ["damaged", { parties: "many" }, /damaged at "parties"/],
  ["from a newer version", { version: 99 }, /newer version \(format 99\)/],
])("stored data that is %s is reported and left as it is", async ([, damage, message], { world }) => {
  const gm = await openTable(world);
  await travel(gm, MARCH);
  const stored = () => gm.evaluate(() => game.settings.get("overland", "ledger"));
  const damaged = { ...(await stored()), ...damage };
  await setSetting(gm, "ledger", damaged);
  await world.reload(gm);
  expect(await lastNotification(gm)).toMatch(message);
  await expect(travel(gm, MARCH)).rejects.toThrow(message);
  await expect(call(gm, "undo")).rejects.toThrow(message);
  expect(await stored()).toEqual(damaged);
});

test("after damage, the GM can save a copy and start again", async ({ world }) => {
  const gm = await openTable(world);
  await setSetting(gm, "ledger", { version: 1, parties: "many" });
  await begin(gm, "open");
  const download = gm.waitForEvent("download");
  await gm.click("dialog [data-action=yes]");
  expect((await download).suggestedFilename()).toBe("overland-parties.json");
  await press(world, gm.locator("#overland-travel [data-action=travel]"));
  expect(await hoursPassed(gm)).toBe(8);
});

test("a player's calls are refused, and write nothing", async ({ world }) => {
  const gm = await openTable(world);
  const player = await world.open({ user: "player" });
  await travel(gm, MARCH);
  for (const command of [["travel", { days: [MARCH] }], ["camp"], ["resume"], ["undo"]]) {
    await expect(call(player, ...command)).rejects.toThrow(/Only a GM/);
  }
  expect([await writeCount(player), await hoursPassed(player)]).toEqual([0, 8]);
});

test(
  "undoing random journeys, with the whole wilderness in play, reverses every change of ours",
  { timeout: 600_000 },
  async ({ world }) => {
    const gm = await world.open({ canvas: 0 });
    await setSetting(gm, "supplies", true);
    const turn = fc.record({
      pace: fc.constantFrom("normal", "fast", "cautious", "exploring"),
      terrain: fc.constantFrom("plains", "swamp"),
      path: fc.constantFrom("road", "trackless"),
      hours: fc.integer({ min: 1, max: 5 }),
    });
    const action = fc.oneof(
      {
        weight: 4,
        arbitrary: fc
          .array(fc.array(turn, { maxLength: 3 }), { minLength: 1, maxLength: 3 })
          .map((days) => ["travel", { days }]),
      },
      fc.constantFrom(["camp", "good"], ["camp", "poor"], ["undo"]),
      fc.integer({ min: 0, max: 2 }).map((level) => ["edit", level]),
    );
    const items = () =>
      gm.evaluate(() =>
        game.actors.map((actor) => actor.items.map(({ name, system }) => [name, system.quantity, system.uses?.spent])),
      );
    const undoAll = async () => {
      while (
        await call(gm, "undo").then(
          () => true,
          (error) => (/no journey/.test(error.message) ? false : Promise.reject(error)),
        )
      );
    };

    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.array(action, { minLength: 4, maxLength: 8 }), async (seed, actions) => {
        await gm.evaluate((seed) => sandbox.dice.seed(seed), seed);
        await setLevel(world, gm, "ranger", 0);
        const [before, itemsBefore] = [await worldNow(gm), await items()];
        let edited = false;
        for (const [name, argument] of actions) {
          if (name === "edit") edited = (await setLevel(world, gm, "ranger", argument), true);
          else
            await call(gm, name, argument).catch((error) => expect(error.message).toMatch(/Too slow|kills|no journey/));
        }
        await undoAll();
        const after = await worldNow(gm);
        // The ranger's level is the player's own affair once they have touched it.
        if (edited) after.levels[1] = before.levels[1];
        expect([after, await items()]).toEqual([before, itemsBefore]);
      }),
      { seed: 7, numRuns: 8, endOnFailure: true },
    );
  },
);
