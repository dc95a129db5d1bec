import { Refusal } from "../../engine/refusal";
import { rollInWorld } from "../../foundry/dice";
import { storeRolled } from "../../foundry/players/rolled";
import { openRequests } from "./request";

/** The actors for whom this client has a roll on its way. */
const rolling = new Set<string>();

/** Makes a traveller's requested roll, on the client of one of their owners or of a GM, and hands it in. */
export async function rollFor(requestId: string, travellerId: string): Promise<void> {
  if (rolling.has(travellerId)) return;
  const request = openRequests().find(({ id }) => id === requestId);
  const ask = request?.asks.find(({ roll }) => roll.travellerId === travellerId);
  if (!ask?.actor || ask.answer) throw new Refusal("roll-not-wanted");
  if (!ask.actor.isOwner) throw new Refusal("roll-not-yours", { name: ask.name });
  rolling.add(travellerId);
  try {
    const answer = await rollInWorld(ask.roll);
    if (answer) await storeRolled(ask.actor, requestId, answer);
  } finally {
    rolling.delete(travellerId);
  }
}
