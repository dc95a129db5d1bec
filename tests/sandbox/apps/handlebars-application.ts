import type { Data } from "../core/environment";
import { deepClone } from "../core/objects";
import { knownKeys, violation } from "../core/strict";
import type { ApplicationV2 } from "./application";
import { parse } from "./html";
import { loadTemplates, renderTemplate } from "./templates";

const PART_KEYS = ["template", "templates", "id", "root", "classes", "scrollable", "forms"];

const within = (root: HTMLElement, selector: string) => (selector ? root.querySelector(selector) : root);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Data = {};

    #descriptors: Data = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: Data): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(...args: [options: Data]): Data;
    _configureRenderParts(): Data {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    async _preRender(context: Data, options: Data): Promise<void> {
      await super._preRender(context, options);
      const paths = options.parts.flatMap((id: string) => {
        const part = this.#descriptors[id] ?? violation(`${this.constructor.name} has no part "${id}".`);
        knownKeys(`The part "${id}"`, part, PART_KEYS);
        return [part.template, ...(part.templates ?? [])];
      });
      await loadTemplates(paths);
    }

    async _preparePartContext(partId: string, context: Data): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context: Data, options: Data): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        const partContext = await (this as Data)._preparePartContext(id, context, options);
        const holder = document.createElement("div");
        holder.append(parse(await renderTemplate(part.template, partContext)));
        if (!part.root && holder.children.length !== 1)
          violation(`Template part "${id}" must render a single HTML element.`);
        const element = (rendered[id] = part.root ? holder : (holder.firstElementChild as HTMLElement));
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
      }
      return rendered;
    }

    _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
      for (const [id, fresh] of Object.entries(rendered)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const element = (this.#parts[id] = root ? content : fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        (this as Data)._attachPartListeners(id, element, options);
      }
    }

    /** Focus comes back only to an element with an id or a name, and scroll only to those listed as scrollable. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: Data): void {
      const focused = prior.contains(document.activeElement) ? (document.activeElement as HTMLInputElement) : null;
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${CSS.escape(focused.name)}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector: string) => {
        const element = within(prior, selector);
        return element ? [[selector, element.scrollTop, element.scrollLeft]] : [];
      });
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: Data): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions) within(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, element: HTMLElement): void {
      for (const [selector, config] of Object.entries<Data>(this.#descriptors[partId].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector)!;
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }
  };
}
