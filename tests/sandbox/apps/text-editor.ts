import type { Data } from "../core/environment";
import { strict } from "../core/strict";
import { fromUuidSync } from "../core/uuid";
import { elementOf, markup, parse } from "./html";

function linkTo(uuid: string, name?: string): HTMLElement {
  const target = fromUuidSync(uuid);
  return elementOf(markup`<a class="content-link ${!target && "broken"}" data-link data-uuid="${uuid}">
    <i class="fa-solid fa-link" inert></i>${name ?? target?.name ?? uuid}</a>`);
}

/** Turns `@UUID[...]{...}` in text into links. */
export function enrich(html: string): string {
  const holder = document.createElement("div");
  holder.append(parse(html));
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const match = /@UUID\[([^\]]+)](?:{([^}]+)})?/.exec(text.data);
    if (!match) continue;
    const found = text.splitText(match.index);
    found.splitText(match[0].length);
    const link = linkTo(match[1], match[2]);
    found.replaceWith(link);
    walker.currentNode = link.lastChild!;
  }
  return holder.innerHTML;
}

export const TextEditor: Data = strict("TextEditor", {
  get implementation() {
    return TextEditor;
  },
  enrichHTML: async (html: string) => enrich(html ?? ""),
  getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer!.getData("text/plain"));
    } catch {
      return {};
    }
  },
});
