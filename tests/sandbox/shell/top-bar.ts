import { DialogV2 } from "../apps/dialog";
import { elementOf, icon, markup, options } from "../apps/html";
import { choice, generation, systemId, userKey } from "../core/environment";
import { game } from "../core/globals";
import { Hooks } from "../core/hooks";
import { label } from "../core/i18n";
import { resetWorld } from "../core/store";
import { time } from "../core/time";
import { SettingsConfig } from "./settings-window";

const SWITCHES = [
  { name: "core", title: "Foundry version", value: generation, choices: { 14: "Foundry v14", 13: "Foundry v13" } },
  {
    name: "system",
    title: "Game system",
    value: systemId,
    choices: { dnd5e: "dnd5e", pf2e: "pf2e", other: "Other system" },
  },
];
const VIEWS = [
  { user: "gm", title: "GM's view" },
  { user: "player", title: "Player's view" },
];

function addressWith(name: string, value: string): string {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  return address.href;
}

function setTheme(theme: string): void {
  for (const name of ["dark", "light"]) document.body.classList.toggle(`theme-${name}`, name === theme);
}

function toggleTheme(): void {
  const theme = document.body.classList.contains("theme-dark") ? "light" : "dark";
  history.replaceState(null, "", addressWith("theme", theme));
  setTheme(theme);
}

async function confirmReset(): Promise<void> {
  const content = "<p>Put the sample party, the clock, the chat log and the world's settings back as they began?</p>";
  if (await DialogV2.confirm({ window: { title: "Reset world" }, content })) await resetWorld();
}

function clockFace() {
  const { hour, minute, month, dayOfMonth, dayOfWeek } = time.components;
  const { days, months } = time.calendar;
  const isDay = hour >= days.hoursPerDay / 4 && hour < (days.hoursPerDay * 3) / 4;
  return markup`${icon(`fa-solid ${isDay ? "fa-sun" : "fa-moon"}`)}
    <b>${[hour, minute].map((part) => String(part).padStart(2, "0")).join(":")}</b>
    ${label(days.values[dayOfWeek].name)}, ${dayOfMonth + 1} ${label(months?.values[month].name)}`;
}

export function buildTopBar(): HTMLElement {
  const switches = SWITCHES.map(
    ({ name, title, value, choices }) =>
      markup`<select data-switch="${name}" aria-label="${title}">${options(choices, value)}</select>`,
  );
  const views = VIEWS.filter(({ user }) => user !== userKey).map(
    ({ user, title }) => markup`<a class="button" target="_blank" href="${addressWith("user", user)}">
      ${icon("fa-solid fa-arrow-up-right-from-square")}${title}</a>`,
  );
  const bar = elementOf(markup`<header id="top-bar">
    <span class="brand" data-tooltip="A stand-in for Foundry VTT's documented API. It is not Foundry.">
      ${icon("fa-solid fa-compass")}<b>Overland</b> sandbox</span>
    <span class="user">${icon(`fa-solid ${game.user.isGM ? "fa-crown" : "fa-user"}`)}${game.user.name}</span>
    <span id="world-clock"></span>${switches}${views}
    <button type="button" id="toggle-theme" aria-label="Light or dark theme" data-tooltip>${icon("fa-solid fa-circle-half-stroke")}</button>
    <button type="button" id="configure-settings" aria-label="Configure Settings" data-tooltip>${icon("fa-solid fa-gears")}</button>
    <button type="button" id="reset-world">${icon("fa-solid fa-rotate-left")}Reset world</button></header>`);
  const find = (id: string) => bar.querySelector<HTMLElement>(`#${id}`)!;

  for (const select of bar.querySelectorAll("select")) {
    select.onchange = () => location.assign(addressWith(select.dataset.switch!, select.value));
  }
  const settingsWindow = new SettingsConfig();
  find("toggle-theme").onclick = toggleTheme;
  find("configure-settings").onclick = () => settingsWindow.render({ force: true });
  find("reset-world").onclick = confirmReset;
  const showTime = () => (find("world-clock").innerHTML = clockFace().text);
  Hooks.on("updateWorldTime", showTime);
  showTime();
  setTheme(choice("theme", ["dark", "light"]));
  return bar;
}
