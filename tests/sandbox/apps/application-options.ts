import type { Data } from "../core/environment";
import { deepClone, isPlainObject } from "../core/objects";
import { knownKeys } from "../core/strict";

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    ...{ frame: true, positioned: true, title: "", icon: "", controls: [], minimizable: true, resizable: false },
    ...{ contentTag: "section", contentClasses: [] },
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Objects merge and arrays concatenate. */
function absorb(options: Data, more: Data): Data {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(value) && Array.isArray(options[key])) options[key].push(...deepClone(value));
    else if (isPlainObject(value) && isPlainObject(options[key])) absorb(options[key], value);
    else options[key] = deepClone(value);
  }
  return options;
}

/** The options of one window, from its classes' defaults (the base first) and those given to its constructor. */
export function mergeOptions(layers: Data[]): Data {
  const options = layers.reduce(absorb, {});
  knownKeys("An application's window", options.window, Object.keys(BASE_OPTIONS.window));
  knownKeys("An application's form", options.form, Object.keys(BASE_OPTIONS.form));
  options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
  return options;
}
