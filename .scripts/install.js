// Installs the locked dependencies, unless they are there already. It runs before anything is installed, so it uses Node alone.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  // Optional packages are binaries for one platform each, so most are rightly absent.
  return existsSync(manifest) ? readJson(manifest).version === version : optional;
}

const locked = Object.entries(readJson("package-lock.json").packages).filter(([folder]) => folder !== "");
// npm writes this file last, so an install that was cut short lacks it.
const upToDate = existsSync("node_modules/.package-lock.json") && locked.every(isInstalled);

if (!upToDate) {
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error(
      "node_modules links to a folder that does not match package-lock.json. Update it or remove the link.",
    );
    process.exit(1);
  }
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
