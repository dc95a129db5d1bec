import * as v from "valibot";
import { valueAt } from "../../systems/fields";
import { MODULE_ID } from "../module";

// A proposal is a flag on its player's own User, which no other player can write. So it names no user.

const shortText = v.pipe(v.string(), v.maxLength(100));
const pixels = v.pipe(v.number(), v.finite());

const ProposalSchema = v.object({
  version: v.literal(1),
  id: shortText,
  /** null while the world's first party is yet to be stored. */
  partyId: v.nullable(shortText),
  /** From the corner of the scene's picture. null: the way stays as it is. */
  destination: v.nullable(v.object({ sceneId: shortText, x: pixels, y: pixels })),
  pace: shortText,
});

const FATES = ["accepted", "declined", "withdrawn"] as const;

/** Kept apart from the proposal, so that the answer to one can never pass for the answer to the next. */
const ClosingSchema = v.object({ id: v.string(), fate: v.picklist(FATES) });

export type Proposal = v.InferOutput<typeof ProposalSchema>;
export type Fate = (typeof FATES)[number];

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    User: { overland: { proposal: Proposal; proposalClosed: v.InferOutput<typeof ClosingSchema> } };
  }
}

/** The user's latest proposal. With no `fate`, it awaits the GM. */
export function proposalOf(user: User): (Proposal & { fate: Fate | undefined }) | undefined {
  const proposal = v.safeParse(ProposalSchema, valueAt(user, `flags.${MODULE_ID}.proposal`));
  if (!proposal.success) return undefined;
  const closing = valueAt(user, `flags.${MODULE_ID}.proposalClosed`);
  const isClosed = v.is(ClosingSchema, closing) && closing.id === proposal.output.id;
  return { ...proposal.output, fate: isClosed ? closing.fate : undefined };
}

/** Takes the place of this user's last one. */
export async function storeProposal(proposal: Omit<Proposal, "version" | "id">): Promise<void> {
  await game.user.setFlag(MODULE_ID, "proposal", { ...proposal, version: 1, id: foundry.utils.randomID() });
}

export async function closeProposal(user: User, { id }: Proposal, fate: Fate): Promise<void> {
  await user.setFlag(MODULE_ID, "proposalClosed", { id, fate });
}
