import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

export const readManifest = () => JSON.parse(readFileSync("dist/module.json", "utf8"));

/** What Foundry needs of the build, as bytes by path. The type declarations are for npm alone. */
export function readModuleFiles() {
  const paths = readdirSync("dist", { recursive: true })
    .filter((path) => statSync(join("dist", path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !path.startsWith("types/"));
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join("dist", path))]));
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
