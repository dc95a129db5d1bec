import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { chromium } from "playwright-core";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const MAC_APPS = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Chromium/Application/chrome.exe"];

/** The path of a Chromium or Chrome on this machine. */
export function findBrowser() {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": PROGRAMFILES_X86 } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  const within = (folders, names) =>
    folders.filter(Boolean).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = [
    CHROME_PATH,
    ...within(PATH.split(delimiter), COMMANDS),
    ...MAC_APPS,
    ...within([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium or Chrome, and neither was found. Install one (`sudo apt install chromium`, " +
      "`brew install --cask google-chrome` or `npx playwright-core install chromium`), or set CHROME_PATH to its program.",
  );
}
