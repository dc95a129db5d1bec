import { buildModule, bundleSandbox } from "../../sandbox/server/bundle.js";
import { findBrowser } from "./find-browser.js";

/** Fails early without a browser, and builds once so that test files do not race to. */
export default function setup() {
  findBrowser();
  buildModule();
  bundleSandbox();
}
