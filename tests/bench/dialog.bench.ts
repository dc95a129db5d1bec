import { startSandbox } from "../browser/support/harness.js";
import { ACTORS, call, FORCED, MARCH, openTable, travel, watch } from "../browser/support/table";

const FRAME_MS = 1000 / 60;
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function growParty(gm, size) {
  await gm.evaluate(
    async ([ids, size]) => {
      const group = game.actors.get(ids.party);
      const source = { ...game.actors.get(ids.ranger).toObject(), _id: undefined };
      const members = group.toObject().system.members;
      const copies = Array.from({ length: size - members.length }, (_, index) => ({
        ...source,
        name: `Porter ${members.length + index}`,
      }));
      const added = await Actor.createDocuments(copies);
      await group.update({ "system.members": [...members, ...added.map(({ id }) => ({ actor: id }))] });
    },
    [ACTORS, size],
  );
}

/** From the call until the window is laid out. */
async function openingMs(gm) {
  const ms = await gm.evaluate(async () => {
    const start = performance.now();
    await game.modules.get("overland").api.open();
    document.querySelector("#overland-travel").getBoundingClientRect();
    return performance.now() - start;
  });
  await gm.evaluate(() =>
    foundry.applications.instances
      .get("overland-travel")
      .close({ animate: false })
      .then(() => {}),
  );
  return ms;
}

/** From a control's change until the new figures are laid out. */
async function editMs(gm) {
  await call(gm, "open");
  const times = await gm.evaluate(async () => {
    const dialog = document.querySelector("#overland-travel");
    const edits = [
      ["allPaces", "fast"],
      ["terrain-0", "hills"],
      ["path-0", "trackless"],
      ["allPaces", "normal"],
      ["terrain-0", "plains"],
      ["path-0", "road"],
    ];
    const times = [];
    for (const [name, value] of [...edits, ...edits, ...edits, ...edits]) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const drawn = new Promise((resolve) => Hooks.once("renderTravelDialog", resolve));
      const control = dialog.querySelector(`[name=${name}]`);
      const start = performance.now();
      control.value = value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
      await drawn;
      dialog.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    await foundry.applications.instances.get("overland-travel").close({ animate: false });
    return times;
  });
  return median(times);
}

/** The time includes the sandbox's own writes and rolls. */
async function journeyCost(world, gm, days) {
  await world.settle();
  const cost = await gm.evaluate(async (days) => {
    const [writes, start] = [sandbox.writes.length, performance.now()];
    await game.modules.get("overland").api.travel({ days });
    const [writesAfter, middle] = [sandbox.writes.length, performance.now()];
    await game.modules.get("overland").api.undo();
    return { writes: writesAfter - writes, ms: middle - start, undoMs: performance.now() - middle };
  }, days);
  await world.settle();
  return cost;
}

const repeat = async (count, measure) => {
  const values = [];
  for (let left = count; left > 0; left--) values.push(await measure());
  return values;
};

/** The dialog and a journey's writing, in Chromium with the canvas off. */
export default async function () {
  const harness = await startSandbox();
  const world = await harness.newWorld();
  const rows = [];
  const row = (name, value, unit, max) => rows.push({ name, value, unit, ...(max && { target: { max } }) });
  try {
    const gm = await openTable(world, { d20: 20 });
    for (const size of [12, 120]) {
      const usual = size === 12;
      await growParty(gm, size);
      const firstOpenings = await repeat(3, async () => {
        await world.reload(gm);
        await gm.waitForTimeout(4000);
        return openingMs(gm);
      });
      row(`Dialog, ${size} travellers: first opening`, median(firstOpenings), "ms", usual && 100);
      row(
        `Dialog, ${size} travellers: later openings`,
        median(await repeat(5, () => openingMs(gm))),
        "ms",
        usual && 100,
      );
      row(`Dialog, ${size} travellers: an edit`, await editMs(gm), "ms", usual && FRAME_MS);
      for (const [name, days] of [
        ["day", [MARCH]],
        ["month", new Array(30).fill(MARCH)],
      ]) {
        const costs = await repeat(3, () => journeyCost(world, gm, days));
        row(`Quiet ${name}, ${size} travellers: writes`, Math.max(...costs.map(({ writes }) => writes)), "", 5);
        row(`Quiet ${name}, ${size} travellers: played and written`, median(costs.map(({ ms }) => ms)), "ms");
        row(`Quiet ${name}, ${size} travellers: undone`, median(costs.map(({ undoMs }) => undoMs)), "ms");
      }
      row(`Forced march, ${size} travellers, all passing`, (await journeyCost(world, gm, [FORCED])).ms, "ms");
    }
    await world.close();

    const campaign = await harness.newWorld();
    const veteran = await campaign.open({ canvas: 0, d20: 20 });
    await veteran.evaluate(() => sandbox.dice.seed(1));
    const storedKB = () =>
      veteran.evaluate(() => JSON.stringify(game.settings.get("overland", "ledger")).length / 1000);
    let daysPlayed = 0;
    for (const days of [100, 1000]) {
      for (; daysPlayed < days; daysPlayed += 5) {
        await travel(veteran, MARCH, [watch("fast"), watch()], MARCH, FORCED, []);
      }
      await openingMs(veteran);
      row(`After ${days} days of play: stored party data`, await storedKB(), "KB", 100);
      row(
        `After ${days} days of play: opening the dialog`,
        median(await repeat(5, () => openingMs(veteran))),
        "ms",
        100,
      );
    }
    await campaign.close();
  } finally {
    await harness.close();
  }
  return rows;
}
