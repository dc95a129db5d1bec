import { cpSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** Foundry fetches these at run time, so they ship as they are. */
const STATIC_FILES = ["module.json", "LICENSE", "lang", "styles", "templates"];

/** Foundry derives hook names from class names. Functions need none, and theirs weigh on start-up. */
const CLASS_NAMES_KEPT = { keepNames: { class: true, function: false } };

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    license: { fileName: "third-party-licenses.md" },
    rolldownOptions: {
      input: { overland: "src/main.ts", engine: "src/engine/index.ts" },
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
          fileParallelism: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
