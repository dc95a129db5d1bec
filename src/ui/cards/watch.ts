import { Refusal } from "../../engine/refusal";
import { onChange } from "../../foundry/signal";
import { peekLedger } from "../../foundry/store/ledger";
import type { Ledger } from "../../foundry/store/schema";
import { notifyError } from "../../foundry/text/notify";
import { LiveCards } from "./live-cards";

/** The last card that the players were sent. */
export function lastCardId({ history }: Ledger): string | undefined {
  const cards = history.at(-1)?.changes.filter((change) => change.kind === "card");
  return cards?.findLast(({ forGM }) => !forGM)?.id;
}

async function updateControls(card: HTMLElement): Promise<void> {
  const ledger = peekLedger();
  const { messageId = "" } = card.dataset;
  const isLive = ({ parties }: Ledger): boolean =>
    parties.some(({ progress }) => progress.latestSaves?.messageId === messageId);
  if (!(ledger instanceof Refusal) && (lastCardId(ledger) === messageId || isLive(ledger))) {
    await (await import("./controls")).showControls(card, messageId);
  } else card.querySelector(".overland-card-controls")?.remove();
}

/** The GM's buttons are added on the GM's client, so a card's stored content is the same for all. */
export function watchCards(): void {
  const cards = new LiveCards();
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const card = game.user.isGM ? html.querySelector<HTMLElement>(".overland-card") : null;
    if (!card || message.id === null) return;
    card.dataset.messageId = message.id;
    cards.add(card);
    updateControls(card).catch(notifyError);
  });

  let shown: unknown;
  onChange(() => {
    if (shown === peekLedger()) return;
    shown = peekLedger();
    for (const card of cards.all()) updateControls(card).catch(notifyError);
  });
}
