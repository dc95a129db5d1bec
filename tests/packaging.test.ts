import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, test } from "vitest";

const manifest = JSON.parse(readFileSync("module.json", "utf8"));
let project: string;

function write(path: string, content: unknown = "") {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), JSON.stringify(content));
}

const run = (script: string, env = {}, ...args: string[]) =>
  spawnSync(process.execPath, [resolve(".scripts", script), ...args], { cwd: project, env, encoding: "utf8" });

beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), "overland-"));
  write("package.json", { version: manifest.version });
  write("dist/module.json", manifest);
  const named = [manifest.license, ...manifest.esmodules, ...manifest.styles.map(({ src }) => src)];
  for (const path of [...named, ...manifest.languages.map(({ path }) => path)]) write(`dist/${path}`);
  write("dist/types/index.d.ts");
});
afterEach(() => rmSync(project, { recursive: true }));

test("the package and the manifest have one version", () => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).version).toBe(manifest.version);
});

test("the lock file is tied to no registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});

describe("packaging", () => {
  test("the zip has the stamped manifest at its root, and no declarations", () => {
    expect(run("package.js", { RELEASES_URL: "https://example.com/releases/" }).status).toBe(0);
    const zip = unzipSync(readFileSync(join(project, "release/overland.zip")));
    const stamped = readFileSync(join(project, "release/module.json"), "utf8");
    expect(strFromU8(zip["module.json"])).toBe(stamped);
    expect(JSON.parse(stamped)).toEqual({
      ...manifest,
      manifest: "https://example.com/releases/latest/download/module.json",
      download: `https://example.com/releases/download/v${manifest.version}/overland.zip`,
    });
    expect(Object.keys(zip)).toContain("lang/en.json");
    expect(Object.keys(zip)).not.toContain("types/index.d.ts");
  });

  test.each([
    ["a tag of another version", { RELEASE_TAG: "v99.0.0" }, () => {}, "v99.0.0"],
    ["an address that is not one", { RELEASES_URL: "releases" }, () => {}, "RELEASES_URL"],
    ["versions that differ", {}, () => write("package.json", { version: "99.0.0" }), "99.0.0"],
    ["a missing file", {}, () => rmSync(join(project, "dist/overland.js")), "overland.js"],
  ])("refuses %s", (_what, env, spoil, named) => {
    spoil();
    expect(run("package.js", env)).toMatchObject({ status: 1, stderr: expect.stringContaining(named) });
    expect(existsSync(join(project, "release"))).toBe(false);
  });
});

describe("deploying", () => {
  const inModules = (path: string) => existsSync(join(project, "foundry/Data/modules", path));

  test("replaces an older copy and touches no other module", () => {
    write("foundry/Data/modules/overland/stale.js");
    write("foundry/Data/modules/other/module.json");
    expect(run("deploy.js", {}, "foundry").status).toBe(0);
    expect(["overland/overland.js", "overland/stale.js", "other/module.json"].map(inModules)).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("spares a clone of the source", () => {
    write("foundry/Data/modules/overland/package.json");
    expect(run("deploy.js", { FOUNDRY_DATA: "foundry" }).status).toBe(1);
    expect(inModules("overland/package.json")).toBe(true);
  });

  test("refuses a folder that is not Foundry's", () => {
    expect(run("deploy.js", {}, "dist")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no Data folder"),
    });
  });
});

test.each([
  ["1.0.0", 0],
  ["2.0.0", 1],
])("installing leaves a linked node_modules alone (locked at %s)", (version, status) => {
  write("package-lock.json", {
    packages: { "": {}, "node_modules/a": { version }, "node_modules/b": { optional: true } },
  });
  write("elsewhere/.package-lock.json");
  write("elsewhere/a/package.json", { version: "1.0.0" });
  symlinkSync(join(project, "elsewhere"), join(project, "node_modules"), "junction");
  expect(run("install.js").status).toBe(status);
  expect(existsSync(join(project, "elsewhere/a/package.json"))).toBe(true);
});
