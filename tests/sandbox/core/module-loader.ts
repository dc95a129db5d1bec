import type { Data } from "./environment";
import { game } from "./globals";
import { addTranslations } from "./i18n";
import { strict, violation } from "./strict";

export async function fetchFile(path: string): Promise<Response> {
  if (path.startsWith("/")) violation(`The path ${path} would miss Foundry's route prefix: drop the leading slash.`);
  const response = await fetch(path);
  return response.ok ? response : violation(`The file ${path} is missing.`);
}

function addStyle(path: string, layer: string): Promise<unknown> {
  const style = document.createElement("style");
  style.textContent = `@import "${path}" layer(${layer});`;
  document.head.append(style);
  return new Promise((resolve, reject) => {
    style.onload = resolve;
    style.onerror = () => reject(new Error(`The style sheet ${path}, or one that it imports, is missing.`));
  });
}

/** Loads a module from its manifest. Its strings are handed back, because Foundry has none until after `init`. */
export async function loadModule(id: string): Promise<{ addStrings(): void }> {
  const folder = `modules/${id}`;
  const readJSON = async (path: string): Promise<Data> => (await fetchFile(`${folder}/${path}`)).json();
  const manifest = await readJSON("module.json");
  for (const field of ["title", "description", "version"])
    if (!manifest[field]) violation(`The manifest has no ${field}.`);
  if (manifest.id !== id) violation(`The manifest's id must be that of its folder, "${id}".`);
  game.modules.set(id, strict(`game.modules.get("${id}")`, { socket: false, ...manifest, active: true }, ["api"]));

  const { esmodules = [], styles = [], languages = [] } = manifest;
  const [strings] = await Promise.all([
    Promise.all(languages.filter(({ lang }: Data) => lang === "en").map(({ path }: Data) => readJSON(path))),
    ...styles.map((style: Data) => addStyle(`${folder}/${style.src ?? style}`, style.layer ?? "modules")),
    // A host may redirect a script or add a query. A chunk that imported it by its plain name would then run it twice.
    ...esmodules.map((path: string) => import(/* @vite-ignore */ `/${folder}/${path}?v=${manifest.version}`)),
  ]);
  return { addStrings: () => strings.forEach(addTranslations) };
}
