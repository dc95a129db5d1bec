import { describe, expect } from "vitest";
import { bytesOf, sample } from "../../engine/map/readers/files";
import { CORES, test } from "../support/test";
import { sitToImport, WINDOW } from "./window";

async function choose(page, name: string, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(`${WINDOW} [data-action=pick]`)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: bytesOf(name, text) });
  await page.locator(WINDOW).getByText(name).waitFor();
}

const placeNamed = (map, name: string) => map.places.find((place) => place.name === name);

describe.each(CORES)("importing a file on v%i", (core) => {
  test("previews without writing, takes the GM's answers and shift, and can be undone", async ({ world }) => {
    const gm = await sitToImport(world, { core });
    await gm.newScene();
    const before = await gm.exported();
    await gm.open("import");
    await choose(gm.page, "vale.txt", sample("vale.txt"));
    await gm.page.getByLabel("crystal").selectOption("tundra");
    await gm.drag([4, 3]);
    await expect.poll(() => gm.page.inputValue("[name=right]"), { timeout: 20_000 }).toBe("4");
    await gm.page.fill("[name=right]", "6");
    expect(await gm.accessibilityFaults()).toEqual([]);
    expect(await gm.exported()).toEqual(before);

    await gm.apply();
    const map = await gm.exported();
    // The file's even columns sit lower, and the scene's odd ones.
    expect(placeNamed(map, "Ashford")).toEqual({ at: [6, 3], name: "Ashford", kind: "settlement" });
    expect(placeNamed(map, "Würm Hollow")).toMatchObject({ at: [7, 4], hidden: true });
    expect(await gm.painted()).toEqual(expect.arrayContaining(["7,4 swamp", "8,4 tundra", "8,5 tundra"]));
    expect(await gm.painted()).toHaveLength(11);
    expect(map.paths.find(({ kind }) => kind === "road").through.join(" ")).toBe("6,3 7,3 8,4 9,4");

    await gm.undo();
    expect(await gm.exported()).toEqual(before);
  });

  test("makes one new scene where the one in view is no travel map, and undo removes it", async ({ world }) => {
    const gm = await sitToImport(world, { core });
    await gm.page.evaluate(() => game.scenes.get("sceneBattle00000").view().then(Boolean));
    const names = () => gm.page.evaluate(() => game.scenes.map(({ name }) => name));
    const before = await names();
    await gm.open("import");
    await choose(gm.page, "vale.wxx", sample("vale.xml"));
    await gm.page.$eval(WINDOW, (form) => [form.requestSubmit(), form.requestSubmit()]);
    await gm.page.waitForSelector(`${WINDOW} [data-action=undo]`);
    expect(await names()).toEqual([...before, "vale"]);
    expect(await gm.exported()).toMatchObject({ hexMiles: 12, hexes: { length: 12 } });
    expect(await gm.painted()).toEqual(expect.arrayContaining(["0,0 forest-dense", "0,1 hills snow", "1,1 water"]));
    await gm.undo();
    expect(await names()).toEqual(before);

    await gm.apply();
    await gm.changeScene({ name: "My vale" });
    await gm.undo();
    expect(await names()).toEqual([...before, "My vale"]);
  });
});

test("a key goes over what is painted, or replaces it, and a bad one names its line", async ({ world }) => {
  const gm = await sitToImport(world);
  await gm.newScene({ type: 2 });
  await gm.open("import");
  await choose(gm.page, "key.csv", "Hex;Terrain\n0101;hills\n10203;moor");
  expect(await gm.problem()).toMatch(/^Line 3: .*"10203"/);
  expect(await gm.page.isDisabled(`${WINDOW} [type=submit]`)).toBe(true);

  await choose(gm.page, "vale.txt", sample("vale.txt"));
  await gm.page.selectOption("[name=turns]", { label: "30° to the right" });
  await gm.apply();
  const first = await gm.exported();
  expect(first.paths.map(({ kind }) => kind).sort()).toEqual(["river", "road"]);
  await choose(gm.page, "one.csv", "Hex;Terrain;Name\n101;<b>Bog</b>;<i>Mere</i>");
  await gm.page.getByLabel("<b>Bog</b>").selectOption("moor");
  await gm.apply();
  expect(await gm.exported()).toMatchObject({ paths: first.paths, places: { length: first.places.length + 1 } });

  await gm.undo();
  await gm.page.check("[name=erase]");
  await gm.apply();
  expect(await gm.exported()).toMatchObject({ paths: [], places: [{ name: "<i>Mere</i>" }] });
  expect(await gm.painted()).toEqual([expect.stringContaining("moor")]);
});

test("a scene's own export comes back the same", async ({ world }) => {
  const gm = await sitToImport(world);
  const before = await gm.exported();
  await gm.open("import");
  await choose(gm.page, "march.json", JSON.stringify(before));
  await gm.apply();
  expect(await gm.exported()).toEqual(before);
  await gm.undo();
  await gm.page.check("[name=erase]");
  await gm.apply();
  expect(await gm.exported()).toEqual(before);
});

test.for([
  ["over the scene in view", "sceneRegion00000"],
  ["as a new scene", "sceneBattle00000"],
])("whichever write of an import %s fails, nothing is left half done", async ([, sceneId], { world }) => {
  const gm = await sitToImport(world);
  const { page } = gm;
  await page.evaluate((id) => game.scenes.get(id).view().then(Boolean), sceneId);
  const scenes = () => page.evaluate(() => game.scenes.map(({ name }) => name));
  const region = () => page.evaluate(() => probe.exportMap(game.scenes.get("sceneRegion00000")));
  const before = [await scenes(), await region()];
  await gm.open("import");
  await choose(page, "vale.wxx", sample("vale.xml"));

  for (let n = 1; ; n++) {
    await page.evaluate((n) => sandbox.failWrite(n), n);
    const writes = await page.evaluate(() => sandbox.writes.length);
    await page.click(`${WINDOW} [type=submit]`);
    await page.waitForFunction((writes) => sandbox.writes.length > writes, writes);
    await world.settle();
    await page.waitForSelector(`${WINDOW} :is([role=alert]:not(:empty), [data-action=undo])`);
    if (await page.isVisible(`${WINDOW} [data-action=undo]`)) {
      expect(n).toBeGreaterThan(1);
      break;
    }
    expect([await scenes(), await region()], `write ${n}`).toEqual(before);
  }
  expect([await scenes(), await region()]).not.toEqual(before);
});
