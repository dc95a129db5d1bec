// Makes release/overland.zip and release/module.json from the build. See docs/releasing.md.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { fail, readManifest, readModuleFiles } from "./module-files.js";

const manifest = readManifest();
const files = readModuleFiles();
const zipName = `${manifest.id}.zip`;
const tag = `v${manifest.version}`;
const { RELEASES_URL, RELEASE_TAG } = process.env;

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
if (version !== manifest.version) fail(`package.json is at ${version} and module.json at ${manifest.version}.`);
if (RELEASE_TAG && RELEASE_TAG !== tag) fail(`The tag is ${RELEASE_TAG}, but this version's tag is ${tag}.`);

const named = [
  manifest.license,
  ...manifest.esmodules,
  ...manifest.styles.map(({ src }) => src),
  ...manifest.languages.map(({ path }) => path),
];
const missing = named.filter((path) => !(path in files));
if (missing.length > 0) fail(`module.json names files that the build lacks: ${missing.join(", ")}.`);

if (RELEASES_URL) {
  if (!/^https?:\/\/\S+$/.test(RELEASES_URL)) fail(`RELEASES_URL must be a web address, not "${RELEASES_URL}".`);
  const releases = RELEASES_URL.replace(/\/+$/, "");
  manifest.manifest = `${releases}/latest/download/module.json`;
  manifest.download = `${releases}/download/${tag}/${zipName}`;
} else {
  console.warn("RELEASES_URL is not set, so the manifest has no download address. The zip can be unpacked by hand.");
}

files["module.json"] = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
mkdirSync("release", { recursive: true });
writeFileSync("release/module.json", files["module.json"]);
writeFileSync(`release/${zipName}`, zipSync(files, { level: 9 }));
console.log(`Wrote release/${zipName} and release/module.json for ${tag}.`);
