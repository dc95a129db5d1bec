/** Starts the page in the order that Foundry starts a client. */
import "./styles/index.css";
import { elementOf, markup } from "./apps/html";
import { CALENDAR_STRINGS } from "./core/calendar";
import type { Document } from "./core/document";
import { opensDialog } from "./core/environment";
import { expose, game } from "./core/globals";
import { Hooks } from "./core/hooks";
import { addTranslations } from "./core/i18n";
import { listenForKeys } from "./core/keybindings";
import { loadModule } from "./core/module-loader";
import { loadPlugins } from "./core/plugins";
import { connect } from "./core/presence";
import { gameCollections, preparation, worldCollections } from "./core/registry";
import { followWorld, openWorld, resetWorld } from "./core/store";
import { surface } from "./core/strict";
import { installTestHandle, sandbox } from "./core/test-handle";
import { time } from "./core/time";
import { installCore } from "./install";
import { seedWorld } from "./samples/world";
import { showShell } from "./shell/shell";

const MODULE_ID = "overland";

function prepare(document: Document): void {
  for (const collection of Object.values(document.collections)) collection.forEach(prepare);
  document.reset();
}

async function boot(): Promise<void> {
  const plugins = await loadPlugins();
  installCore();
  for (const plugin of plugins) plugin.install();
  const [module] = await Promise.all([
    loadModule(MODULE_ID),
    openWorld(() => seedWorld(plugins)),
    connect((userId, connected) => game.ready && Hooks.callAll("userConnected", game.users.get(userId), connected)),
  ]);

  Hooks.callAll("init");
  listenForKeys();
  addTranslations(CALENDAR_STRINGS);
  module.addStrings();
  Hooks.callAll("i18nInit");

  expose("game", { ...gameCollections, time, user: gameCollections.users.get(game.userId) });
  preparation.enabled = true;
  for (const collection of worldCollections.values()) collection.forEach(prepare);
  Hooks.callAll("setup");

  const slots = showShell();
  for (const plugin of plugins) await plugin.start?.(slots);
  await followWorld();
  game.ready = true;
  Hooks.callAll("ready");

  if (opensDialog && game.user.isGM) await game.modules.get(MODULE_ID).api.open();
}

function showFailure(error: Error): void {
  const notice = elementOf(markup`<div id="failure" role="alert"><p>The sandbox could not start: ${error.message}</p>
    <button type="button">Reset world</button></div>`);
  notice.querySelector("button")!.onclick = resetWorld;
  document.body.append(notice);
}

installTestHandle();
boot().then(
  () => (sandbox.state = "ready"),
  (error) => {
    surface(error);
    showFailure(error);
    sandbox.state = "failed";
  },
);
