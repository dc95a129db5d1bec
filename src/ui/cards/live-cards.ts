import { hasMethod, valueAt } from "../../systems/fields";

/** The pinned types leave the chat log's members out. */
interface ChatLog {
  scrollBottom(): unknown;
}

/** The cards that Foundry has drawn. A query would miss those yet to join the log, or in another browser window. */
export class LiveCards {
  readonly #cards = new Set<WeakRef<HTMLElement>>();

  add(card: HTMLElement): void {
    this.#cards.add(new WeakRef(card));
  }

  all(): HTMLElement[] {
    for (const card of this.#cards) if (!card.deref()) this.#cards.delete(card);
    return [...this.#cards].flatMap((card) => card.deref() ?? []);
  }
}

/** Foundry has scrolled to a card before our buttons are added to it, which would leave them out of view. */
export function growCard(addButtons: () => void): void {
  const log: unknown = ui.chat;
  const wasAtBottom = valueAt(log, "isAtBottom") === true;
  addButtons();
  if (wasAtBottom && hasMethod<ChatLog>(log, "scrollBottom")) log.scrollBottom();
}
