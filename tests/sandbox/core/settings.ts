import { Document } from "./document";
import { type Data, USER_IDS, userKey } from "./environment";
import { game } from "./globals";
import { Hooks } from "./hooks";
import { deepClone } from "./objects";
import { worldCollections } from "./registry";
import { knownKeys, strict, violation } from "./strict";

const SETTING_KEYS = ["name", "hint", "scope", "config", "type", "default", "choices", "range", "requiresReload"];
const TYPES: unknown[] = [String, Number, Boolean, Object, Array, undefined];

const registered = new Map<string, Data>();
const menus = new Map<string, Data>();

function cast(config: Data | undefined, value: unknown): unknown {
  return value !== null && [String, Number, Boolean].includes(config?.type) ? config!.type(value) : value;
}

/** A world or user setting. Its value is stored as JSON text. */
export class Setting extends Document {
  static override documentName = "Setting";
  static override defaults = () => ({ key: "", value: "null", user: null });

  override reset(): void {
    super.reset();
    this.value = cast(registered.get(this.key), JSON.parse(this._source.value));
  }
  override canUserModify(user: Document): boolean {
    return user.can("SETTINGS_MODIFY") || this.user === user.id;
  }
  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }
  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    if (!this.user || this.user === game.userId) registered.get(this.key)?.onChange?.(this.value, options, userId);
  }
}

const configOf = (id: string): Data => registered.get(id) ?? violation(`"${id}" is not a registered game setting.`);
const ownerOf = (config: Data): string | null => (config.scope === "user" ? USER_IDS[userKey] : null);
const storedSetting = (config: Data) =>
  worldCollections.get("Setting")!.find(({ key, user }) => key === config.id && user === ownerOf(config));

/** Users who share this browser stand for people at different computers, so each has client settings of their own. */
const clientKey = (id: string): string => `${userKey}.${id}`;

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  storage: new Map([["world", strict("WorldSettings", { getSetting: (id: string) => storedSetting({ id }) })]]),
  register(namespace: string, key: string, config: Data): void {
    const id = `${namespace}.${key}`;
    knownKeys(`The setting ${id}`, config, [...SETTING_KEYS, "onChange"]);
    if (!TYPES.includes(config.type)) violation(`The type of the setting ${id} is not one that this stand-in knows.`);
    registered.set(id, { scope: "client", default: null, ...config, id, namespace, key });
  },
  registerMenu(namespace: string, key: string, config: Data): void {
    knownKeys(`The menu ${namespace}.${key}`, config, ["name", "label", "hint", "icon", "type", "restricted"]);
    menus.set(`${namespace}.${key}`, { ...config, id: `${namespace}.${key}`, namespace, key });
  },
  get(namespace: string, key: string) {
    const config = configOf(`${namespace}.${key}`);
    if (config.scope !== "client") return (storedSetting(config) ?? { value: deepClone(config.default) }).value;
    const json = localStorage.getItem(clientKey(config.id));
    return json === null ? deepClone(config.default) : cast(config, JSON.parse(json));
  },
  async set(namespace: string, key: string, given: unknown, options: Data = {}) {
    const config = configOf(`${namespace}.${key}`);
    const value = JSON.stringify(given === undefined ? config.default : given);
    if (config.scope === "client") {
      localStorage.setItem(clientKey(config.id), value);
      config.onChange?.(settings.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", config.id, settings.get(namespace, key), options);
    } else {
      if (!game.ready) violation(`The setting ${config.id} cannot be set before the game is ready.`);
      const stored = storedSetting(config);
      if (stored) await stored.update({ value }, options);
      else await Setting.create({ key: config.id, value, user: ownerOf(config) }, options);
    }
    return settings.get(namespace, key);
  },
});
