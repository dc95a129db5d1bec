import { presetCells } from "../../engine/journey/day-plan";
import { Refusal } from "../../engine/refusal";
import { fromSpot } from "../../foundry/party-token/position";
import { travelsWith } from "../../foundry/players/owners";
import { closeProposal, type Proposal, proposalOf } from "../../foundry/players/proposals";
import { currentParty, editParty } from "../draft";
import type { Survey } from "../feature";
import { saveDrafts } from "../parties";
import { takeCourse } from "../route/edits";
import { surveyOf } from "../survey";

/** The user's latest proposal, if it is one that they may make to this party under the present rules. */
export function proposalTo({ party, rows, setting }: Survey, user: User): ReturnType<typeof proposalOf> {
  const proposal = proposalOf(user);
  if (!proposal || (proposal.partyId ?? party.id) !== party.id) return undefined;
  return Object.hasOwn(setting.rules.paces, proposal.pace) && travelsWith(user, rows) ? proposal : undefined;
}

export function openProposals(survey: Survey): { user: User; proposal: Proposal }[] {
  return game.users.contents.flatMap((user) => {
    const proposal = proposalTo(survey, user);
    return proposal && !proposal.fate ? { user, proposal } : [];
  });
}

function adopt({ site, setting }: Survey, { destination, pace }: Proposal): void {
  if (destination) {
    if (site?.scene.id !== destination.sceneId) throw new Refusal("proposal-elsewhere");
    takeCourse([fromSpot(site.scene, destination)]);
  }
  editParty(({ choices: { plan } }) => {
    const cells = plan.cells.length > 0 ? plan.cells : presetCells(setting.rules, "march");
    Object.assign(plan, { cells: cells.map((cell) => cell && pace), itinerary: undefined });
  });
}

/** Accepting sets the way and the pace, and stores them for the players to see. The GM still says when to travel. */
export async function answerProposal(userId: string, proposalId: string, fate: "accepted" | "declined"): Promise<void> {
  const survey = surveyOf(currentParty());
  const found = openProposals(survey).find(({ user, proposal }) => user.id === userId && proposal.id === proposalId);
  if (!found) throw new Refusal("proposal-gone");
  if (fate === "accepted") {
    adopt(survey, found.proposal);
    await saveDrafts();
  }
  await closeProposal(found.user, found.proposal, fate);
}
