import { expect } from "vitest";
import { cards, openDialog, openTable, press } from "../support/table";
import { test } from "../support/test";
import { headFor, partyState, REGION } from "../support/wilderness";
import { closeWindows, openEditor, textOf } from "./editor";

const WOOD = [12, 10];
const KEPT = ["water", "impassable", "tundra"];

test("a painted map loses nothing when its terrains are removed, and can still be crossed", async ({ world }) => {
  const gm = await openTable(world, { canvas: 1, d20: 20 });
  const painting = () => gm.evaluate((id) => game.scenes.get(id)._source.flags.overland.map, REGION);
  const before = await painting();

  const editor = await openEditor(world, gm);
  await editor.choose("srd-2024");
  const rules = JSON.parse(await editor.export()).rules;
  rules.terrains = Object.fromEntries(KEPT.map((id) => [id, rules.terrains[id]]));
  await editor.import(Buffer.from(JSON.stringify({ version: 1, rules })));
  await editor.press("use");
  await closeWindows(gm);

  await headFor(world, gm, WOOD);
  const dialog = await openDialog(gm);
  await dialog.locator("[name=allPaces]").selectOption("fast");
  await press(world, dialog.locator("[data-action=travel]"));
  await textOf(cards(gm).last()).toMatch(/Sparse forest \(not in these rules: as Tundra\)[^]*arrive at 10:30/);
  expect((await partyState(gm)).place.at).toEqual(WOOD);
  expect(await painting()).toEqual(before);
});
