import { type Data, USER_IDS } from "../core/environment";
import { SAMPLE_ACTORS } from "../samples/cast";

const PLAYED = ["dwarf", "ranger"];

/** One of the cast. As under every system, the player owns two of them, and the horse's tokens are unlinked. */
export function sampleActor(role: keyof typeof SAMPLE_ACTORS, type: string, system: Data, items: Data[] = []): Data {
  const { id, name, img } = SAMPLE_ACTORS[role];
  const ownership = { default: 2, ...(PLAYED.includes(role) && { [USER_IDS.player]: 3 }) };
  const prototypeToken = { actorLink: role !== "horse", texture: { src: img } };
  return { _id: id, name, img, type, system, items, ownership, prototypeToken };
}
