import { answerProposal, openProposals } from "../../commands/players/proposals";
import { t } from "../../foundry/text/i18n";
import type { Section } from "../dialog/section";
import { proposalText } from "./wording";

/** The id names the proposal too, so that the GM never answers one that has taken the place of what they read. */
function answering(fate: "accepted" | "declined"): (id: string) => Promise<void> {
  return (id) => answerProposal(id.slice(0, id.indexOf(" ")), id.slice(id.indexOf(" ") + 1), fate);
}

/** In the GM's dialog. It takes no room until a player proposes something. */
export const proposalsSection: Section = {
  id: "proposals",
  template: "players/proposals",
  context: ({ survey }) => ({
    proposals: openProposals(survey).map(({ user, proposal }) => ({
      id: `${user.id ?? ""} ${proposal.id}`,
      text: t("Players.Proposal.From", { name: user.name, proposal: proposalText(survey, survey.site, proposal) }),
    })),
  }),
  actions: { acceptProposal: answering("accepted"), declineProposal: answering("declined") },
};
