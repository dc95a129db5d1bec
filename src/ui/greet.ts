import { Refusal } from "../engine/refusal";
import { createLedger, peekLedger } from "../foundry/store/ledger";
import { t } from "../foundry/text/i18n";
import { notify, notifyError } from "../foundry/text/notify";

/** Tells a GM who has just joined of anything that needs them. */
export function greetGM(): void {
  if (!game.user.isGM) return;
  const ledger = peekLedger();
  if (ledger instanceof Refusal) notifyError(ledger);
  else if (ledger.pending && ledger.writerId === game.user.id) notify("warn", t("Dialog.Interrupted"));
  else createLedger().catch(notifyError);
}
