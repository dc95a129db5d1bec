import { proposalOf } from "../../foundry/players/proposals";
import { announceChange } from "../../foundry/signal";
import { t } from "../../foundry/text/i18n";
import { notify } from "../../foundry/text/notify";

/** Redraws any open window, and tells whichever side has none open. */
export function tellOfProposal(user: User): void {
  announceChange();
  const proposal = proposalOf(user);
  if (!proposal || proposal.fate === "withdrawn" || foundry.applications.instances.has("overland-travel")) return;
  if (proposal.fate && user.isSelf) notify("info", t(`Players.Proposal.Told.${proposal.fate}`));
  if (!proposal.fate && game.user.isGM) notify("info", t("Players.Proposal.Arrived", { name: user.name }));
}
