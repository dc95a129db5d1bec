import { ApplicationV2 } from "../apps/application";
import type { Markup } from "../apps/html";

/** One of the stand-in's own windows, whose `_renderHTML` gives markup. */
export class PlainWindow extends ApplicationV2 {
  _replaceHTML({ text }: Markup, content: HTMLElement): void {
    content.innerHTML = text;
  }
}
