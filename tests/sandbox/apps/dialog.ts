import type { Data } from "../core/environment";
import { label } from "../core/i18n";
import { cleanHTML } from "../core/sanitize";
import { violation } from "../core/strict";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";
import { elementOf, icon, Markup, markup } from "./html";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  /** Resolves to what the pressed button's callback gives, or else its action; to null if dismissed. */
  static wait({ rejectClose = false, close, render, submit, ...config }: Data = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        async submit(result: unknown) {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes = {}, no = {}, buttons = [], ...config }: Data = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: !yes.default, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok = {}, buttons = [], ...config }: Data = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok = {}, ...config }: Data = {}): Promise<unknown> {
    const callback = (_event: Event, button: HTMLButtonElement) => new FormDataExtended(button.form!).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  override get form(): HTMLFormElement | null {
    return this.element?.querySelector("form") ?? null;
  }

  async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    if (!buttons.length) violation("A dialog needs at least one button.");
    const preferred = buttons.find((button: Data) => button.default) ?? buttons[0];
    const footer = buttons.map(
      (button: Data) => markup`<button type="${button.type ?? "submit"}" class="${button.class}"
        data-action="${button.action}" ${button === preferred && "autofocus"} ${button.disabled && "disabled"}>
        ${icon(button.icon)}<span>${label(button.label)}</span></button>`,
    );
    const body = new Markup(typeof content === "string" ? cleanHTML(content) : content.innerHTML);
    return elementOf(markup`<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${body}</div><footer class="form-footer">${footer}</footer></form>`);
  }

  _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("submit", (event) => this._onClickAction(event, event.submitter!));
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
  }

  async _onClickAction(event: Event, target: HTMLElement | null): Promise<void> {
    const button = this.options.buttons.find(({ action }: Data) => action === target?.dataset.action);
    if (button || event.type === "submit") event.preventDefault();
    if (!button) return;
    const result = (await button.callback?.(event, target, this)) ?? button.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
