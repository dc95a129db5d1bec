// Writes the engine's type declarations to dist/types, in a form that `bundler` and `nodenext` projects can both read.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";

const TYPES = "dist/types";
const RELATIVE_IMPORT = /(?<=from |import\(|import )"(\.[^"]*)"/g;

/** A consumer may not allow JSON imports. JSON is also a valid type, so each top-level key becomes a constant. */
function declareJson(target) {
  const entries = Object.entries(JSON.parse(readFileSync(relative(TYPES, target), "utf8")));
  const constants = entries.map(([key, value]) => `export declare const ${key}: ${JSON.stringify(value)};\n`);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(`${target}.d.ts`, constants.join(""));
}

/** Node's resolution wants the file's full name, which the source leaves to the bundler. */
function fullName(specifier, file) {
  const target = join(dirname(file), specifier);
  if (specifier.endsWith(".json")) declareJson(target);
  return existsSync(`${target}.d.ts`) ? `${specifier}.js` : `${specifier}/index.js`;
}

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "tsconfig.engine.json"], { stdio: "inherit" });

for (const name of readdirSync(TYPES, { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
  const file = join(TYPES, name);
  const text = readFileSync(file, "utf8");
  writeFileSync(
    file,
    text.replace(RELATIVE_IMPORT, (_quoted, specifier) => `"${fullName(specifier, file)}"`),
  );
}
