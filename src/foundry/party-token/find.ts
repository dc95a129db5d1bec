import { hasRoute } from "../../engine/journey/place";
import { unitsOf } from "../map/scale";
import type { Row } from "../roster";
import { currentScene } from "../scale";
import { readLedger } from "../store/ledger";
import type { Party } from "../store/party";
import { type Placed, placedBy } from "./position";

export function isTravelScene(scene: Scene): boolean {
  return unitsOf(scene) !== undefined;
}

/** The actors whose token can stand for the party, the likeliest first. */
export function standardBearers({ choices }: Party, rows: readonly Row[]): string[] {
  return [choices.groupUuid ?? [], rows.flatMap(({ entry, travels }) => (travels ? entry.uuid : []))].flat();
}

function standsFor(token: TokenDocument, actorUuid: string): boolean {
  return actorUuid === `Actor.${token.actorId ?? ""}` || actorUuid.startsWith(`${token.uuid}.`);
}

/** The group's token, else a member's. Among members, the one that has stood for the party keeps doing so. */
export function partyTokenOn(scene: Scene, party: Party, rows: readonly Row[]): Placed | undefined {
  const others = readLedger().parties.filter(({ id }) => id !== party.id);
  const taken = new Set(others.map(({ choices }) => choices.routing?.token?.tokenId));
  const free = scene.tokens.filter((token) => !taken.has(token.id ?? ""));
  const tokensOf = (uuid: string): TokenDocument[] => free.filter((token) => standsFor(token, uuid));
  const groups = party.choices.groupUuid === null ? [] : tokensOf(party.choices.groupUuid);
  const tokens = groups.length > 0 ? groups : standardBearers(party, rows).flatMap(tokensOf);
  const token = tokens.find(({ id }) => id === party.progress.sighting?.tokenId) ?? tokens[0];
  return token && { scene, token };
}

/** The token that the GM chose, else the party's own on the likeliest travel scene. */
export function findPartyToken(party: Party, rows: readonly Row[]): Placed | undefined {
  const choice = party.choices.routing?.token;
  if (choice === null) return undefined;
  const chosen = choice && placedBy(choice);
  if (chosen && isTravelScene(chosen.scene)) return chosen;

  const { sighting, state } = party.progress;
  const last = sighting && game.scenes.get(sighting.sceneId);
  // A glance at another map must not end a journey on this one.
  const isUnderWay = hasRoute(state) || state.lost !== null || state.legs.some((leg) => leg.to);
  for (const scene of [isUnderWay ? last : undefined, currentScene(), last, game.scenes.active, ...game.scenes]) {
    const found = scene && isTravelScene(scene) ? partyTokenOn(scene, party, rows) : undefined;
    if (found) return found;
  }
  return undefined;
}
