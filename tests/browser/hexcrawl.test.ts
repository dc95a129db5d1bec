import { expect } from "vitest";
import { call, hoursPassed, openDialog } from "./support/table";
import { test } from "./support/test";
import { chatTexts, click, DIALOG, headFor, partyState, REGION, setClimate, setSettings } from "./support/wilderness";

const [WOOD, SPRING, HEATH, EASTWATCH] = [
  [12, 10],
  [16, 12],
  [18, 12],
  [21, 11],
];
const SECRETS =
  /fails to navigate|fails again|is lost|veers|really here|encounter|lookout|Wolves|Drowned Abbey|Without knowing/i;
const MAX_DAYS = 20;

/** Runs in the page: every word that this user can read, and the token's cell. */
function lookAround() {
  const texts = (node) => (node.visible ? [node.text ?? "", ...(node.children ?? []).flatMap(texts)] : []);
  const pages = game.journal.filter((entry) => entry.visible).flatMap((entry) => entry.pages.contents);
  return {
    words: [document.body.innerText, ...texts(canvas.stage), ...pages.map((page) => page.text.content)].join(" "),
    pages: pages.length,
    tokenAt: sandboxCanvas.cellOf(canvas.scene.tokens.get("tokenparty000000")),
  };
}

async function assignTable(gm) {
  const row = {
    tableUuid: "RollTable.tableWilds000000",
    kind: "wandering",
    sceneId: REGION,
    terrain: "",
    path: "",
    light: "",
  };
  await setSettings(gm, { encounterTables: { version: 1, assignments: [row] } });
}

/** Clear weather, no encounters, veers to the left, and the table's wolves. */
function fixDice(gm) {
  return gm.evaluate(() =>
    [
      [100, 10],
      [12, 6],
      [10, 1],
      [6, 1],
    ].forEach(([faces, face]) => sandbox.dice.fix(faces, face)),
  );
}

test("in a hexcrawl of ten days and more, the party gets lost, meets something, forages and arrives, and a player sees no secret", async ({
  world,
}) => {
  const gm = await world.open();
  const player = await world.open({ user: "player" });
  await Promise.all([assignTable(gm), setClimate(gm, "temperate"), fixDice(gm)]);
  await headFor(world, gm, WOOD, SPRING, HEATH, EASTWATCH);
  await call(player, "open").catch(() => undefined);
  await openDialog(gm);
  await gm.selectOption(`${DIALOG} [data-field=allPaces]`, "cautious");

  let daysAstray = 0;
  let state = await partyState(gm);
  for (let day = 1; day <= MAX_DAYS && state.place.goals.length > 0; day++) {
    await gm.evaluate((day) => {
      sandbox.dice.fix(20, day === 3 || day === 7 ? 1 : 20);
      if (day === 3) sandbox.dice.script({ 12: [1] });
    }, day);
    await click(world, gm, "travel");
    state = await partyState(gm);
    await player.evaluate(() => sandboxCanvas.settled());
    const [seen, known] = await Promise.all([player.evaluate(lookAround), gm.evaluate(lookAround)]);
    expect(seen.words).not.toMatch(SECRETS);
    expect(seen.tokenAt).toEqual(state.place.at);
    expect(/Really here/.test(known.words)).toBe(state.lost !== null);
    if (state.lost && String(state.lost.place.at) !== String(state.place.at)) daysAstray++;
  }

  expect([state.place.at, state.lost]).toEqual([EASTWATCH, null]);
  expect(state.day.number).toBeGreaterThanOrEqual(10);
  expect(daysAstray).toBeGreaterThan(0);
  expect((await player.evaluate(lookAround)).pages).toBeGreaterThan(0);
  const [told, read] = [(await chatTexts(gm)).join(), (await chatTexts(player)).join()];
  for (const secret of [/fails to navigate/, /an encounter/, /Wolves/, /lookout/]) expect(told).toMatch(secret);
  for (const news of [/sky is clear/, /forages and hunts/, /have strayed/, /reaches Eastwatch/])
    expect(read).toMatch(news);
}, 300_000);

test("a discovery reveals the hidden place in the hex, and Undo hides it again", async ({ world }) => {
  const gm = await world.open({ d20: 20 });
  await fixDice(gm);
  await gm.evaluate(async ([column, row]) => {
    const token = canvas.scene.tokens.get("tokenparty000000");
    const { x, y } = canvas.grid.getTopLeftPoint({ i: row + 4, j: column + 8 });
    await token.update({ x: Math.round(x), y: Math.round(y) }, { animate: false });
  }, SPRING);
  await headFor(world, gm, EASTWATCH);
  await gm.evaluate(() => sandbox.dice.script({ 12: [12], 240: [11] }));
  await openDialog(gm);
  await gm.selectOption(`${DIALOG} [name=span]`, "event");
  await click(world, gm, "travel");
  const isHidden = () => gm.evaluate((id) => game.scenes.get(id).flags.overland.map.places["16_12"][0].hidden, REGION);
  expect([await isHidden(), await hoursPassed(gm)]).toEqual([false, 10 / 60]);
  expect((await chatTexts(gm))[0]).toMatch(/They discover Shepherd's Spring/);
  await click(world, gm, "undo");
  expect(await isHidden()).toBe(true);
});
