import { saveDrafts } from "../../commands/parties";
import { isBusy } from "../../commands/transaction";
import { Refusal } from "../../engine/refusal";
import { templatePath } from "../../foundry/module";
import { errorText } from "../../foundry/text/i18n";
import { notifyError } from "../../foundry/text/notify";
import { isTag } from "../elements";
import { followWorld } from "./follow-world";
import type { Section, View } from "./section";
import { SECTIONS } from "./sections";
import { dropOnParty } from "./sections/party-edits";
import { currentView } from "./view";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

export const DIALOG_WIDTH = 580;

function nearestId(element: HTMLElement): string {
  return element.closest<HTMLElement>("[data-id]")?.dataset.id ?? "";
}

/** The travel dialog: a frame for its sections, which hold all that is particular to travel. */
export class TravelDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "overland-travel",
    classes: ["overland", "overland-travel"],
    window: { title: "OVERLAND.Dialog.Title", icon: "fa-solid fa-person-hiking" },
    position: { width: DIALOG_WIDTH },
    actions: Object.fromEntries(
      SECTIONS.flatMap(({ actions = {} }) => Object.keys(actions)).map((name) => [name, TravelDialog.#onAction]),
    ),
  };

  static override PARTS = Object.fromEntries(
    SECTIONS.map(({ id, template }) => [id, { template: templatePath(template) }]),
  );

  readonly #folds = new Set<string>();
  /** What was typed and refused, by the control's `name`. It stays in its field until it is put right. */
  readonly #refused = new Map<string, { text: string; message: string }>();
  readonly #contexts = new Map<string, { context: object; json: string }>();
  #view: View | null = null;
  #stopFollowing: (() => void) | null = null;
  #drawing: Promise<void> = Promise.resolve();
  #queued = false;

  static #onAction(this: TravelDialog, event: PointerEvent, target: HTMLElement): void {
    // The second click of a double click would otherwise spend a second day.
    if (event.detail > 1 || !this.#view || target.ariaDisabled === "true") return;
    const name = target.dataset.action ?? "";
    const act = SECTIONS.find(({ actions }) => actions?.[name])?.actions?.[name];
    const view = this.#view;
    void Promise.resolve()
      .then(() => act?.(nearestId(target), view))
      .catch(notifyError)
      .then(this.refresh);
  }

  async open(): Promise<void> {
    this.#update();
    await this.render({ force: true });
    this.#stopFollowing ??= followWorld(this.refresh);
  }

  /** Draws whichever sections have changed. A burst of calls comes to one drawing. */
  readonly refresh = (): void => {
    if (this.#queued) return;
    this.#queued = true;
    this.#drawing = this.#drawing.then(() => this.#redraw()).catch(notifyError);
  };

  async #redraw(): Promise<void> {
    this.#queued = false;
    if (!this.#stopFollowing) return;
    const parts = this.#update();
    if (parts.length > 0) await this.render({ parts });
    else this.#afterDrawing();
  }

  /** Gives the ids of the sections whose context has changed. */
  #update(): string[] {
    const errors = [...this.#refused.values()].map(({ message }) => message);
    // The world is in flux while a command writes.
    const view = this.#view && isBusy() ? { ...this.#view, busy: true } : currentView(this.#folds, errors);
    this.#view = view;
    return SECTIONS.flatMap((section) => {
      const context = section.context(view);
      const json = JSON.stringify(context);
      if (this.#contexts.get(section.id)?.json === json) return [];
      this.#contexts.set(section.id, { context, json });
      return section.id;
    });
  }

  protected override _preparePartContext(partId: string, context: RenderContext): Promise<RenderContext> {
    return Promise.resolve({ ...context, ...this.#contexts.get(partId)?.context });
  }

  protected override _onRender(): Promise<void> {
    this.#afterDrawing();
    return Promise.resolve();
  }

  #afterDrawing(): void {
    for (const [name, { text }] of this.#refused) {
      const input = this.element.querySelector<HTMLInputElement>(`input[name="${CSS.escape(name)}"]`);
      if (input) Object.assign(input, { value: text, ariaInvalid: "true" });
      else if (this.#refused.delete(name)) this.refresh();
    }
    for (const section of SECTIONS) if (this.#view) section.shown?.(this.element, this.#view);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("change", ({ target }) => {
      if (isTag(target, "input", "select")) this.#onEdit(target);
    });
    // This event does not bubble.
    element.addEventListener("toggle", this.#onToggle, { capture: true });
    element.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    element.addEventListener("drop", (event) => {
      dropOnParty(event);
    });
  }

  readonly #onToggle = ({ target }: Event): void => {
    const fold = isTag(target, "details") ? target.dataset.fold : undefined;
    if (!isTag(target, "details") || fold === undefined || target.open === this.#folds.has(fold)) return;
    if (!this.#folds.delete(fold)) this.#folds.add(fold);
    this.refresh();
  };

  #sectionOf(control: HTMLElement): Section | undefined {
    const partId = control.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
    return SECTIONS.find(({ id }) => id === partId);
  }

  #onEdit(control: HTMLInputElement | HTMLSelectElement): void {
    const name = control.dataset.field;
    if (name === undefined || !this.#view) return;
    const checked = isTag(control, "input") && control.checked;
    const label = control.ariaLabel ?? control.labels?.[0]?.textContent.trim() ?? "";
    try {
      this.#refused.delete(control.name);
      control.ariaInvalid = null;
      this.#sectionOf(control)?.edit?.(
        { name, id: nearestId(control), value: control.value, checked, label },
        this.#view,
      );
    } catch (error) {
      if (!(error instanceof Refusal && control.type === "text")) notifyError(error);
      else this.#refused.set(control.name, { text: control.value, message: errorText(error) });
    }
    this.refresh();
  }

  protected override _onClose(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = null;
    this.#view = null;
    this.#refused.clear();
    for (const section of SECTIONS) section.closed?.();
    saveDrafts().catch(notifyError);
  }
}
