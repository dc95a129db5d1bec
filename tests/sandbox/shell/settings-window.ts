import type { FormDataExtended } from "../apps/form-data";
import { icon, type Markup, markup, options } from "../apps/html";
import type { Data } from "../core/environment";
import { game } from "../core/globals";
import { label } from "../core/i18n";
import { settings } from "../core/settings";
import { reloadWorld } from "../core/store";
import { PlainWindow } from "./plain-window";

const group = ({ id, name, hint }: Data, control: Markup) => markup`<div class="form-group">
  <label for="setting-${id}">${label(name)}</label><div class="form-fields">${control}</div>
  ${hint && markup`<p class="hint">${label(hint)}</p>`}</div>`;

function field({ id, namespace, key, type, choices, range }: Data): Markup {
  const value = settings.get(namespace, key);
  const names = markup`id="setting-${id}" name="${id}"`;
  if (type === Boolean) return markup`<input type="checkbox" ${names} ${value && "checked"}>`;
  if (choices) {
    const labelled = Object.entries<string>(choices).map(([choice, text]) => [choice, label(text)]);
    return markup`<select ${names} data-dtype="${type?.name}">${options(Object.fromEntries(labelled), value)}</select>`;
  }
  const limits = range && markup`min="${range.min}" max="${range.max}" step="${range.step}" required`;
  return markup`<input type="${type === Number ? "number" : "text"}" ${names} value="${value}" ${limits ?? markup`step="any"`}>`;
}

const menuButton = (menu: Data) =>
  markup`<button type="button" data-action="openMenu" data-key="${menu.id}">${icon(menu.icon)}${label(menu.label)}</button>`;

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  let reloads = false;
  for (const [id, value] of Object.entries(object)) {
    const { namespace, key, requiresReload } = settings.settings.get(id)!;
    if (value === settings.get(namespace, key)) continue;
    await settings.set(namespace, key, value);
    reloads ||= requiresReload;
  }
  if (reloads) reloadWorld();
}

export class SettingsConfig extends PlainWindow {
  static override DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    position: { width: 640 },
    window: { title: "Configure Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    form: { handler: save, closeOnSubmit: true },
    actions: {
      openMenu(_event: Event, { dataset }: HTMLElement) {
        const { type: Menu } = settings.menus.get(dataset.key!)!;
        return new Menu().render({ force: true });
      },
    },
  };

  _renderHTML(): Markup {
    const { isGM } = game.user;
    const menus = [...settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const shown = [...settings.settings.values()].filter(({ config, scope }) => config && (isGM || scope !== "world"));
    const sections = [...game.modules, game.system, { id: "core", title: "Core" }].map(({ id, title }) => {
      const groups = [
        ...menus.filter(({ namespace }) => namespace === id).map((menu) => group(menu, menuButton(menu))),
        ...shown.filter(({ namespace }) => namespace === id).map((setting) => group(setting, field(setting))),
      ];
      return groups.length > 0 && markup`<fieldset><legend>${title}</legend>${groups}</fieldset>`;
    });
    return markup`<div class="standard-form scrollable">${sections}</div>
      <div class="form-footer"><button type="submit">${icon("fa-solid fa-floppy-disk")}Save Changes</button></div>`;
  }
}
