// Copies the build into a Foundry data folder: the one given, or FOUNDRY_DATA, or Foundry's default for this platform.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fail, readManifest, readModuleFiles } from "./module-files.js";

const DEFAULT_PARENTS = { win32: process.env.LOCALAPPDATA, darwin: join(homedir(), "Library/Application Support") };
const defaultFolder = join(DEFAULT_PARENTS[process.platform] ?? join(homedir(), ".local/share"), "FoundryVTT");
// npm runs scripts from the project's root, and keeps the folder that the command was typed in as INIT_CWD.
const userData = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? process.env.FOUNDRY_DATA ?? defaultFolder);

if (!existsSync(join(userData, "Data"))) {
  fail(
    `${userData} has no Data folder. Name the folder that holds Foundry's Config and Data: npm run deploy -- FOLDER`,
  );
}

const target = join(userData, "Data", "modules", readManifest().id);
if (existsSync(join(target, "package.json")))
  fail(`${target} holds source code, so it was not replaced. Move it first.`);

const files = readModuleFiles();
rmSync(target, { recursive: true, force: true });
for (const [path, bytes] of Object.entries(files)) {
  mkdirSync(dirname(join(target, path)), { recursive: true });
  writeFileSync(join(target, path), bytes);
}
console.log(`Copied the module to ${target}. Restart Foundry, then enable it in your world.`);
