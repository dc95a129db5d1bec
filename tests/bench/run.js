// Runs tests/bench/NAME.bench.ts for each name given, or all of them, and prints one table. Fails if a target is missed.
import console from "node:console";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import process from "node:process";
import { createServer } from "vite";
import * as engine from "../../dist/engine.js";

const SUFFIX = ".bench.ts";
const GIB = 2 ** 30;

const all = readdirSync("tests/bench")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark "${unknown[0]}". Choose from: ${all.join(", ")}.`);
  process.exit(1);
}

const figures = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 3,
  roundingPriority: "morePrecision",
  maximumFractionDigits: 0,
});
const amount = (value, unit) => `${figures.format(value)} ${unit}`.trim();
const meets = ({ value, target }) => value <= (target?.max ?? Infinity) && value >= (target?.min ?? -Infinity);

function cellsOf(row) {
  const { name, value, unit, target } = row;
  if (!target) return [name, amount(value, unit), "", ""];
  const bound = "max" in target ? `at most ${amount(target.max, unit)}` : `at least ${amount(target.min, unit)}`;
  return [name, amount(value, unit), bound, meets(row) ? "met" : "MISSED"];
}

function markdownTable(header, body) {
  const widths = header.map((_, column) => Math.max(3, ...[header, ...body].map((cells) => cells[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

// Vite is here only to load TypeScript: it opens no port.
const loader = await createServer({
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const rows = [];
for (const name of names) {
  console.error(`Running ${name}`);
  try {
    const { default: measure } = await loader.ssrLoadModule(`/tests/bench/${name}${SUFFIX}`);
    rows.push(...(await measure({ engine })));
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
await loader.close();

console.log(`\n${markdownTable(["Measure", "Result", "Target", ""], rows.map(cellsOf))}\n`);
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / GIB)} GiB,`,
  `${process.platform} ${process.arch}, Node ${process.versions.node}`,
);
if (!rows.every(meets)) process.exitCode = 1;
