import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** Foundry fetches these at run time, so they ship as they are. */
const STATIC_FILES = ["module.json", "LICENSE", "lang", "styles", "templates"];

/** Foundry derives hook names from class names. Functions need none, and theirs weigh on start-up. */
const CLASS_NAMES_KEPT = { keepNames: { class: true, function: false } };

/** The manifest's script. A host may serve it under another address, so no chunk may import it: it would run twice. */
const ENTRY = 'import "./main.js";\n';

/** Any package's Handlebars helper hides a field of its name, as pf2e's `json` does. So `{{x}}` ships as `{{this.x}}`. */
function shieldFields(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".hbs")) continue;
    const template = readFileSync(`${folder}/${name}`, "utf8");
    const blockParameters = [...template.matchAll(/ as \|([^|]+)\|/g)].flatMap(([, names]) => names.split(" "));
    const isField = (word: string): boolean => !["else", "this", ...blockParameters].includes(word);
    const shielded = template.replace(/\{\{(\w+)\}\}/g, (tag, word) => (isField(word) ? `{{this.${word}}}` : tag));
    writeFileSync(`${folder}/${name}`, shielded);
  }
}

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    license: { fileName: "third-party-licenses.md" },
    rolldownOptions: {
      input: { main: "src/main.ts", engine: "src/engine/index.ts" },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "chunks/[name]-[hash].js",
        minify: { compress: CLASS_NAMES_KEPT, mangle: CLASS_NAMES_KEPT, codegen: true },
      },
    },
  },
  plugins: [
    {
      name: "copy-static-files",
      writeBundle() {
        for (const path of STATIC_FILES) cpSync(path, `dist/${path}`, { recursive: true });
        shieldFields("dist/templates");
        writeFileSync("dist/overland.js", ENTRY);
      },
    },
  ],
  test: {
    projects: [
      { test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: ["tests/browser/**"], testTimeout: 30_000 } },
      {
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/browser/support/global-setup.js",
          // Each file drives a browser that draws in software, and so needs two cores.
          maxWorkers: "50%",
          sequence: { groupOrder: 1 },
          // A shared runner can stall a browser. The report still names each test that needed its second try.
          retry: process.env.CI ? 1 : 0,
          expect: { poll: { timeout: 15_000 } },
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
