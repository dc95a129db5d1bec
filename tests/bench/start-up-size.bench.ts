import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";

/** The manifest's scripts and all that they import statically. Each is fetched, and so compressed, by itself. */
export default async function () {
  const { esmodules } = JSON.parse(readFileSync("dist/module.json", "utf8"));
  const files = new Set<string>(esmodules.map((file: string) => join("dist", file)));
  let bytes = 0;
  for (const file of files) {
    const script = readFileSync(file, "utf8");
    bytes += gzipSync(script).length;
    for (const statement of parseAst(script).body) {
      if ("source" in statement && statement.source) files.add(join(dirname(file), statement.source.value));
    }
  }
  return [{ name: "Script loaded at start-up, gzipped", value: bytes / 1000, unit: "KB", target: { max: 60 } }];
}
