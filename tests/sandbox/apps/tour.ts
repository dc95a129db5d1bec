import { Collection } from "../core/collection";
import type { Data } from "../core/environment";
import { game } from "../core/globals";
import { addTranslations, label } from "../core/i18n";
import { fetchFile } from "../core/module-loader";
import { cleanHTML } from "../core/sanitize";
import { settings } from "../core/settings";
import { strictClass, violation } from "../core/strict";
import { elementOf, Markup, markup } from "./html";

const STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
const GAP_PIXELS = 12;

/** A guided tour: each step lights up an element, with a card beside it. */
export class Tour {
  static STATUS = STATUS;
  static activeTour: Tour | null = null;
  static get tourInProgress(): boolean {
    return Tour.activeTour !== null;
  }
  static async fromJSON(path: string): Promise<Tour> {
    return new this(await (await fetchFile(path.replace(/^\//, ""))).json());
  }

  id: string;
  namespace: string;
  targetElement: Element | null = null;
  #shown: HTMLElement[] = [];

  constructor(
    readonly config: Data,
    { id = config.id, namespace = config.namespace }: Data = {},
  ) {
    [this.id, this.namespace] = [id, namespace];
    addTranslations(config.localization ?? {});
  }

  get key(): string {
    return `${this.namespace}.${this.id}`;
  }
  get title(): string {
    return label(this.config.title);
  }
  get description(): string {
    return label(this.config.description);
  }
  get steps(): Data[] {
    return this.config.steps.filter(({ restricted }: Data) => !restricted || game.user.isGM);
  }
  get stepIndex(): number {
    return settings.get("core", "tourProgress")[this.key] ?? -1;
  }
  get currentStep(): Data | null {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }
  get hasPrevious(): boolean {
    return this.stepIndex > 0;
  }
  get canStart(): boolean {
    return true;
  }
  get status(): string {
    if (this.stepIndex === -1) return STATUS.UNSTARTED;
    return this.currentStep ? STATUS.IN_PROGRESS : STATUS.COMPLETED;
  }

  start(): Promise<void> {
    Tour.activeTour?.exit();
    return this.progress(this.config.canBeResumed && this.currentStep ? this.stepIndex : 0);
  }
  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }
  previous(): Promise<void> {
    return this.progress(Math.max(0, this.stepIndex - 1));
  }
  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }
  reset(): Promise<void> {
    return this.progress(-1);
  }
  exit(): void {
    void this._postStep();
    Tour.activeTour = null;
  }

  async progress(stepIndex: number): Promise<void> {
    if (Tour.activeTour === this) await this._postStep();
    await settings.set("core", "tourProgress", { ...settings.get("core", "tourProgress"), [this.key]: stepIndex });
    Tour.activeTour = this.currentStep && this;
    if (!this.currentStep) return;
    await this._preStep();
    const { id, selector } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    if (selector && !this.targetElement) violation(`The tour step "${id}" has no element at ${selector}.`);
    await this._renderStep();
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }
  async _preStep(): Promise<void> {}
  async _postStep(): Promise<void> {
    for (const element of this.#shown.splice(0)) element.remove();
  }

  async _renderStep(): Promise<void> {
    const { title, content } = this.currentStep!;
    const paragraphs = label(content).split("\n");
    const card = elementOf(markup`<aside class="tour themed theme-dark" aria-label="${this.title}">
      <h2>${label(title)}</h2>${paragraphs.map((text) => markup`<p>${new Markup(cleanHTML(text))}</p>`)}
      <footer><button type="button" data-action="exit">Exit</button>
        <span>${this.stepIndex + 1} of ${this.steps.length}</span>
        <button type="button" data-action="previous" ${!this.hasPrevious && "disabled"}>Back</button>
        <button type="button" data-action="next">${this.hasNext ? "Next" : "Done"}</button></footer></aside>`);
    for (const button of card.querySelectorAll("button"))
      button.onclick = () => this[button.dataset.action as "next"]();

    this.targetElement?.scrollIntoView({ block: "nearest" });
    const box = this.targetElement?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 3);
    const light = elementOf(markup`<div class="tour-fadeout"
      style="left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px"></div>`);
    document.body.append(...(this.#shown = [light, card]));
    const fitsBelow = box.bottom + GAP_PIXELS + card.offsetHeight < innerHeight;
    const top = fitsBelow ? box.bottom + GAP_PIXELS : box.top - GAP_PIXELS - card.offsetHeight;
    const left = Math.min(box.x + (box.width - card.offsetWidth) / 2, innerWidth - card.offsetWidth);
    Object.assign(card.style, { top: `${Math.max(0, top)}px`, left: `${Math.max(0, left)}px` });
    card.querySelector<HTMLElement>("[data-action=next]")!.focus();
  }
}
strictClass(Tour);

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    Object.assign(tour, { namespace, id });
    if (this.has(tour.key)) violation(`The tour ${tour.key} is already registered.`);
    this.set(tour.key, tour);
  }
}
