import { expect } from "vitest";
import { call, openDialog, openTable, press, setSetting, worldNow, writeCount } from "../support/table";
import { test } from "../support/test";

test(
  "whichever write of a journey over the map fails, it can be finished and undone",
  { timeout: 600_000 },
  async ({ world }) => {
    const gm = await openTable(world, { d20: 20 });
    await setSetting(gm, "supplies", true);
    const dialog = await openDialog(gm);
    await dialog.locator("[name=place]").selectOption({ label: "Eastwatch" });
    await dialog.locator("[name=span]").selectOption("days");
    const everything = async () => ({
      ...(await worldNow(gm)),
      items: await gm.evaluate(() =>
        game.actors.map(({ items }) => items.map(({ system }) => [system.quantity, system.uses?.spent])),
      ),
    });
    const go = () => press(world, dialog.locator("[data-action=travel]"));

    const [before, writesBefore] = [await everything(), await writeCount(gm)];
    await go();
    const [after, writes] = [await everything(), (await writeCount(gm)) - writesBefore];
    for (const changed of ["tokens", "items", "journals", "hours"]) expect(after[changed]).not.toEqual(before[changed]);
    await call(gm, "undo");

    for (let n = 1; n <= writes; n++) {
      await gm.evaluate((n) => sandbox.failWrite(n), n);
      await go();
      const finish = dialog.locator("[data-action=finish]");
      await ((await finish.count()) > 0 ? press(world, finish) : go());
      expect(await everything(), `finishing after write ${n}`).toEqual(after);
      await call(gm, "undo");
      expect(await everything(), `undoing after write ${n}`).toEqual(before);
    }
  },
);
