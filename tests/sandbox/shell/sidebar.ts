import { elementOf, icon, type Markup, markup } from "../apps/html";
import type { Document } from "../core/document";
import { game } from "../core/globals";
import { Hooks } from "../core/hooks";
import { system } from "../core/plugins";
import { fromUuidSync } from "../core/uuid";
import { chatLog } from "./chat-log";

const TABS = [
  { id: "chat", title: "Chat", glyph: "fa-comments", watches: [] },
  { id: "actors", title: "Actors", glyph: "fa-user", watches: ["Actor", "ActiveEffect"] },
  { id: "journal", title: "Journal", glyph: "fa-book-open", watches: ["JournalEntry"] },
  { id: "tables", title: "Tables", glyph: "fa-table-list", watches: ["RollTable"] },
];

function entry(document: Document, glyph: string): Markup {
  const isActor = document.documentName === "Actor";
  const statuses =
    isActor &&
    document.temporaryEffects.map(({ img, name }: Document) => markup`<img class="status" src="${img}" alt="${name}">`);
  return markup`<li class="directory-item" draggable="true" data-entry-id="${document.id}" data-link data-uuid="${document.uuid}">
    <button type="button">${isActor ? markup`<img src="${document.img}" alt="" draggable="false">` : icon(`fa-solid ${glyph}`)}
    <span>${document.name}${isActor && markup`<small>${system().describe(document).subtitle}</small>`}</span>
    ${statuses}</button></li>`;
}

/** Lists what the user may see. A list that is out of sight is not kept up. */
function refresh(sidebar: HTMLElement, { id, glyph }: (typeof TABS)[number]): void {
  const list = sidebar.querySelector<HTMLElement>(`ul#${id}:not([hidden])`);
  if (!list) return;
  const entries = game[id]
    .filter(({ visible }: Document) => visible)
    .map((document: Document) => entry(document, glyph));
  list.innerHTML = markup`${entries.length ? entries : markup`<li class="empty">Nothing here yet.</li>`}`.text;
}

export function buildSidebar(): HTMLElement {
  const buttons = TABS.map(
    ({ id, title, glyph }) =>
      markup`<button type="button" data-tab="${id}">${icon(`fa-solid ${glyph}`)}${title}</button>`,
  );
  const lists = TABS.slice(1).map(({ id }) => markup`<ul id="${id}" class="directory"></ul>`);
  const sidebar = elementOf(
    markup`<aside id="sidebar" aria-label="Sidebar"><div id="sidebar-tabs">${buttons}</div>${lists}</aside>`,
  );
  sidebar.append(chatLog.element);
  const buttonOf = (id: string) => sidebar.querySelector<HTMLElement>(`#sidebar-tabs [data-tab=${id}]`)!;

  function select(chosen: (typeof TABS)[number]): void {
    for (const { id } of TABS) {
      buttonOf(id).ariaPressed = String(id === chosen.id);
      sidebar.querySelector<HTMLElement>(`#${id}`)!.hidden = id !== chosen.id;
    }
    refresh(sidebar, chosen);
    chatLog.scrollBottom();
  }
  for (const tab of TABS) {
    buttonOf(tab.id).onclick = () => select(tab);
    for (const name of tab.watches) {
      for (const action of ["create", "update", "delete"]) Hooks.on(action + name, () => refresh(sidebar, tab));
    }
  }
  select(TABS[0]);

  sidebar.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const dragged = fromUuidSync((target as HTMLElement).dataset?.uuid);
    if (dragged) dataTransfer!.setData("text/plain", JSON.stringify(dragged.toDragData()));
  });
  return sidebar;
}
