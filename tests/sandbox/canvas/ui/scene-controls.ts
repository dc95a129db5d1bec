import { type Data, generation } from "../../core/environment";
import { game } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { knownKeys, strictClass, violation } from "../../core/strict";
import { canvas } from "../board/canvas";
import { iconButton, replaceButtons } from "./button";

const COMMON_FIELDS = ["name", "title", "icon", "order", "visible", "onChange"];
const CONTROL_FIELDS = [...COMMON_FIELDS, "tools", "activeTool", "onToolChange", "layer"];
const TOOL_FIELDS = [...COMMON_FIELDS, "toggle", "active", "button", "toolclip"];
if (generation === 14) TOOL_FIELDS.push("interaction", "control", "creation", "createData", "shapeData");

function layerControl(name: string, title: string, icon: string, order: number, visible: boolean): Data {
  const select = { name: "select", title: `Select ${title.toLowerCase()}`, icon: "fa-solid fa-expand", order: 1 };
  const onChange = (_event: Event, active: boolean) => active && canvas[name].activate();
  return { name, title, icon, order, visible, onChange, tools: { select }, activeTool: "select" };
}

/** The visible entries of a record of controls or tools, in order. */
function shown(what: string, record: Data, fields: string[]): Data {
  for (const [key, entry] of Object.entries<Data>(record)) {
    knownKeys(`The ${what} "${key}"`, entry, fields);
    if (entry.name !== key) violation(`The ${what} "${entry.name}" is listed under another name, "${key}".`);
  }
  const entries = Object.entries<Data>(record).filter(([, { visible }]) => visible !== false);
  return Object.fromEntries(entries.toSorted(([, a], [, b]) => a.order - b.order));
}

const isMode = (tool: Data | undefined) => tool !== undefined && !tool.button && !tool.toggle;

export class SceneControls {
  element = Object.assign(document.createElement("aside"), { id: "scene-controls", ariaLabel: "Scene controls" });
  controls: Data = {};
  #controlName = "tokens";
  /** The tool last chosen in each control. */
  #toolNames: Record<string, string> = {};

  get rendered() {
    return this.element.isConnected;
  }
  get control(): Data | null {
    return this.controls[this.#controlName] ?? null;
  }
  get tools(): Data {
    return this.control?.tools ?? {};
  }
  get tool(): Data | null {
    return (
      [this.#toolNames[this.#controlName], this.control?.activeTool].map((name) => this.tools[name]).find(isMode) ??
      null
    );
  }

  /** Only `reset` asks modules for their controls again. */
  async render({ reset = false, ...activation }: Data = {}) {
    if (!this.rendered) return this;
    if (reset) this.#collect();
    await this.activate({ ...(this.control ? {} : { control: "tokens" }), ...activation });
    return this;
  }

  #collect() {
    const controls = {
      tokens: layerControl("tokens", "Tokens", "fa-solid fa-user-large", 1, true),
      regions: layerControl("regions", "Regions", "fa-regular fa-object-group", 8, game.user.isGM),
    };
    Hooks.callAll("getSceneControlButtons", controls);
    this.controls = shown("control", controls, CONTROL_FIELDS);
    for (const control of Object.values<Data>(this.controls)) control.tools = shown("tool", control.tools, TOOL_FIELDS);
  }

  async activate({ event = new Event("change"), control = this.#controlName, tool, toggles = {} }: Data = {}) {
    const next = this.controls[control] ?? violation(`There is no scene control "${control}".`);
    if (generation === 13 && !isMode(next.tools[next.activeTool])) {
      violation(`The activeTool of "${control}" must name a visible tool that is neither a button nor a toggle.`);
    }
    if (tool && !isMode(next.tools[tool])) violation(`"${tool}" cannot be the active tool of "${control}".`);
    const before = { control: this.control, tool: this.tool };
    this.#controlName = control;
    if (tool) this.#toolNames[control] = tool;
    const flipped = Object.keys(toggles).filter((name) => next.tools[name].active !== toggles[name]);
    for (const name of flipped) next.tools[name].active = toggles[name];
    this.#draw();

    const after = this.tool;
    const switched = before.control !== next || before.tool !== after;
    if (switched) this.#announce(before.control, before.tool, event, false);
    if (before.control !== next) {
      before.control?.onChange?.(event, false);
      if (canvas.ready) next.onChange?.(event, true);
    }
    if (switched) this.#announce(next, after, event, true);
    for (const name of flipped) this.#announce(next, next.tools[name], event, toggles[name]);
  }

  /** v13's types give `onToolChange` no third argument. */
  #announce(control: Data | null, tool: Data | null, event: Event, active: boolean) {
    if (!tool) return;
    tool.onChange?.(event, active);
    control?.onToolChange?.(event, tool, ...(generation === 14 ? [active] : []));
  }

  #onTool(event: Event, tool: Data) {
    if (tool.button) return this.#announce(this.control, tool, event, true);
    return this.activate(tool.toggle ? { event, toggles: { [tool.name]: !tool.active } } : { event, tool: tool.name });
  }

  #draw() {
    const button = ({ title, icon }: Data, attributes: Data, onClick: (event: Event) => unknown) => {
      const label = /^[\w-]+(\.[\w-]+)+$/.test(title) ? game.i18n.localize(title) : title;
      const disabled = canvas.ready ? undefined : "";
      return iconButton(icon, { "aria-label": label, "data-tooltip": label, disabled, ...attributes }, onClick);
    };
    const controls = Object.values<Data>(this.controls).map((control) => {
      const attributes = { class: "control", "data-control": control.name, "aria-pressed": control === this.control };
      return button(control, attributes, (event) => this.activate({ event, control: control.name }));
    });
    const tools = Object.values<Data>(this.tools).map((tool) => {
      const pressed = tool.button ? undefined : tool.toggle ? Boolean(tool.active) : tool === this.tool;
      const attributes = {
        class: tool.toggle ? "tool toggle" : "tool",
        "data-tool": tool.name,
        "aria-pressed": pressed,
      };
      return button(tool, attributes, (event) => this.#onTool(event, tool));
    });
    const columns = Object.entries({ layers: controls, tools }).map(([name, buttons]) => {
      const column = Object.assign(document.createElement("div"), { id: `scene-controls-${name}` });
      column.append(...buttons);
      return column;
    });
    replaceButtons(this.element, columns);
    Hooks.callAll("renderSceneControls", this, this.element, {}, {});
  }
}
strictClass(SceneControls);
