import { collectRolls, rollTheRest } from "../../commands/players/collect";
import { type Ask, type OpenRequest, openRequests } from "../../commands/players/request";
import { rollFor } from "../../commands/players/roll";
import { Refusal } from "../../engine/refusal";
import { templatePath } from "../../foundry/module";
import { playersOwning } from "../../foundry/players/owners";
import { onChange } from "../../foundry/signal";
import { peekLedger } from "../../foundry/store/ledger";
import { t } from "../../foundry/text/i18n";
import { notifyError } from "../../foundry/text/notify";

/** What each card shows now. Drawing it again for nothing would swallow a click or take the focus. */
const drawn = new WeakMap<HTMLElement, string>();

function rowContext({ roll, actor, name, answer }: Ask): object {
  const isAway = !actor || !playersOwning(actor).some(({ active }) => active);
  return {
    id: roll.travellerId,
    name,
    answer,
    edge: roll.edge && t(`Players.Request.Edge.${roll.edge}`),
    mayRoll: actor?.isOwner,
    status: isAway ? t("Players.Request.Away") : actor.isOwner ? "" : t("Players.Request.Waiting"),
  };
}

function liveContext({ asks }: OpenRequest): Record<string, unknown> {
  return { rows: asks.map(rowContext), isGM: game.user.isGM, noGM: !game.users.activeGM };
}

/** The buttons are added on each client, over the card's stored list, for as long as its request is open. */
async function draw(card: HTMLElement): Promise<void> {
  const requests = peekLedger() instanceof Refusal ? [] : openRequests();
  const request = requests.find(({ id }) => id === card.dataset.request);
  const context = request ? liveContext(request) : null;
  const json = JSON.stringify(context);
  if (drawn.get(card) === json) return;
  drawn.set(card, json);
  const html =
    context && (await foundry.applications.handlebars.renderTemplate(templatePath("players/rolls"), context));
  if (drawn.get(card) !== json) return;
  const hadFocus = card.querySelector(".overland-rolls:focus-within") !== null;
  card.querySelector(".overland-rolls")?.remove();
  if (html) card.querySelector(".overland-saves")?.insertAdjacentHTML("afterend", html);
  if (hadFocus) card.querySelector<HTMLElement>(".overland-rolls button")?.focus();
}

export async function adoptCard(card: HTMLElement, requestId: string): Promise<void> {
  card.dataset.request = requestId;
  card.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>(".overland-rolls button") : null;
    if (!button || detail > 1) return;
    const { traveller } = button.dataset;
    (traveller === undefined ? rollTheRest(requestId) : rollFor(requestId, traveller)).catch(notifyError);
  });
  await draw(card);
}

export async function refresh(): Promise<void> {
  // A change is announced from inside the command that makes it, which has to end first.
  await Promise.resolve();
  if (peekLedger() instanceof Refusal) return;
  const cards = document.querySelectorAll<HTMLElement>(".overland-request[data-request]");
  await Promise.all([...Array.from(cards, draw), collectRolls()]);
}

function follow(): void {
  refresh().catch(notifyError);
}

onChange(follow);
for (const hook of ["updateActor", "deleteActor", "userConnected"] as const) Hooks.on(hook, follow);
