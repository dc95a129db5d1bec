/** Small, mostly read-only sheets. Foundry's own, and each system's, are far larger. */
import { icon, Markup, markup } from "../apps/html";
import { enrich } from "../apps/text-editor";
import type { Document } from "../core/document";
import type { Data } from "../core/environment";
import { game } from "../core/globals";
import { system } from "../core/plugins";
import { PlainWindow } from "./plain-window";

class Sheet extends PlainWindow {
  static override DEFAULT_OPTIONS: Data = { classes: ["sheet"], window: { contentClasses: ["scrollable"] } };

  get document(): Document {
    return this.options.document;
  }
  override get title(): string {
    return this.document.name;
  }
  _canRender(): void {
    if (!this.document.visible)
      throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }
  _onFirstRender(): void {
    this.document.apps[this.id] = this;
  }
  _onClose(): void {
    delete this.document.apps[this.id];
  }
}

class ActorSheet extends Sheet {
  static override DEFAULT_OPTIONS = {
    classes: ["actor"],
    position: { width: 380 },
    window: { icon: "fa-solid fa-user" },
  };

  _renderHTML(): Markup {
    const actor = this.document;
    const { subtitle, facts, actions } = system().describe(actor);
    const effects = actor.temporaryEffects.map(
      ({ img, name }: Data) => markup`<li><img src="${img}" alt="">${name}</li>`,
    );
    const buttons = actions.map(
      (action) => markup`<button type="button" data-action="${action.id}">${icon(action.icon)}${action.label}</button>`,
    );
    return markup`<div class="sheet-heading"><img src="${actor.img}" alt=""><div><h2>${actor.name}</h2>${subtitle}</div></div>
      <dl class="facts">${facts.map(({ label, value }) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
      ${effects.length > 0 && markup`<ul class="effects">${effects}</ul>`}
      ${actor.isOwner && markup`<div class="form-footer">${buttons}</div>`}`;
  }

  _onClickAction(_event: Event, { dataset }: HTMLElement): void {
    const { actions } = system().describe(this.document);
    actions.find(({ id }) => id === dataset.action)?.run();
  }
}

class JournalEntrySheet extends Sheet {
  static override DEFAULT_OPTIONS = {
    classes: ["journal-entry"],
    position: { width: 640, height: 560 },
    window: { icon: "fa-solid fa-book-open", resizable: true },
  };

  _renderHTML(): Markup {
    const readable = this.document.pages.filter((page: Document) => page.testUserPermission(game.user, "OBSERVER"));
    const pages = readable
      .toSorted((a: Data, b: Data) => a.sort - b.sort)
      .map(
        ({ id, name, title, text }: Data) => markup`<article class="journal-entry-page" data-page-id="${id}">
          ${title.show && markup`<h2>${name}</h2>`}
          <div class="journal-page-content">${new Markup(enrich(text.content ?? ""))}</div></article>`,
      );
    return markup`${pages}`;
  }
}

class RollTableSheet extends Sheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 520 },
    window: { icon: "fa-solid fa-table-list" },
    actions: {
      draw(this: RollTableSheet) {
        return this.document.draw();
      },
    },
  };

  _renderHTML(): Markup {
    const rows = this.document.results.map(
      ({ range, name, description }: Data) => markup`<tr><td>${[...new Set(range)].join("–")}</td>
        <td><b>${name}</b> ${new Markup(description)}</td></tr>`,
    );
    return markup`<table><thead><tr><th>${this.document.formula}</th><th>Result</th></tr></thead><tbody>${rows}</tbody></table>
      <button type="button" data-action="draw">${icon("fa-solid fa-dice-d20")}Draw</button>`;
  }
}

const SHEETS: Data = { Actor: ActorSheet, JournalEntry: JournalEntrySheet, RollTable: RollTableSheet };
const sheets = new WeakMap<Document, Sheet>();

export function sheetOf(document: Document): Sheet {
  const SheetClass = SHEETS[document.documentName];
  const id = `${SheetClass.name}-${document.uuid.replaceAll(".", "-")}`;
  if (!sheets.has(document)) sheets.set(document, new SheetClass({ id, document }));
  return sheets.get(document)!;
}

/** Opens the sheet of the document, or of the nearest one around it that has a sheet. */
export function openSheet(document: Document | null): void {
  if (document && document.documentName in SHEETS) void sheetOf(document).render({ force: true });
  else if (document) openSheet(document.parent);
}
