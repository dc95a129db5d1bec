import { clearRoute, hasRoute } from "../../engine/journey/place";
import type { PartyState } from "../../engine/journey/state";
import { Refusal } from "../../engine/refusal";
import { actorByUuid } from "../../foundry/actors";
import type { Point } from "../../foundry/map/frame";
import { partyTokenOn, standardBearers } from "../../foundry/party-token/find";
import { centreOf, cornerFor, idsOf } from "../../foundry/party-token/position";
import { levelOn } from "../../foundry/token-level";
import type { Routing } from "../../foundry/party-token/schema";
import { locate } from "../../foundry/party-token/site";
import { readRows } from "../../foundry/roster";
import { currentRules } from "../../foundry/rules";
import { currentParty, editParty } from "../draft";
import { surveyOf } from "../survey";
import { Planner } from "./planner";

/** A route over cells, or legs drawn on a gridless scene. */
export function hasCourse(state: PartyState): boolean {
  return hasRoute(state) || state.legs.some((leg) => leg.to);
}

/** Changes the current party's way, from wherever its token stands now. */
export function editWay(edit: (state: PartyState) => void): void {
  editParty((party) => {
    locate(party, readRows(currentRules(), party));
    // What is left of a paused journey counts on its destination.
    if (party.underway && hasCourse(party.progress.state)) throw new Refusal("paused");
    edit(party.progress.state);
  });
}

export function dropCourse(state: PartyState): void {
  clearRoute(state);
  state.legs = state.legs.filter((leg) => !leg.to);
}

/** Gives the current party the quickest way through these points of its scene. */
export function takeCourse(points: readonly Point[]): void {
  const survey = surveyOf(currentParty());
  if (!survey.site) throw new Refusal("no-party-token");
  const course = new Planner(survey, survey.site).courseTo(points);
  if (course instanceof Refusal) throw course;
  editWay(course);
}

/** A route that is already taken is planned again, to the same places. */
export function changeRouting(change: Routing): void {
  editParty(({ choices }) => {
    choices.routing = { ...choices.routing, ...change };
  });
  if (!("keepToRoads" in change || "avoid" in change)) return;
  const { site, party } = surveyOf(currentParty());
  const goals = party.progress.state.place?.goals ?? [];
  const land = site?.land;
  if (land?.status === "ready" && goals.length > 0) takeCourse(goals.map((goal) => land.frame.centreOf(goal)));
}

async function makePartyToken(scene: Scene, actor: Actor, centre: Point): Promise<TokenDocument> {
  const draft = await actor.getTokenDocument({ width: 1, height: 1 }, { parent: scene });
  const data = { ...draft.toObject(), ...cornerFor(draft, centre), ...levelOn(scene) };
  const [token] = await scene.createEmbeddedDocuments("Token", [data]);
  if (!token) throw new Refusal("write-vetoed");
  return token;
}

/** Brings the party to a scene: onto the token at this point, else its own token there, else a new one. */
export async function bringPartyTo(scene: Scene, point: Point): Promise<void> {
  const { party, rows } = surveyOf(currentParty());
  const isAtPoint = (token: TokenDocument): boolean =>
    Math.hypot(centreOf(token).x - point.x, centreOf(token).y - point.y) < token.getSize().width / 2;
  let token: TokenDocument | undefined = scene.tokens.find(isAtPoint) ?? partyTokenOn(scene, party, rows)?.token;
  if (!token) {
    const [actor] = standardBearers(party, rows).flatMap((uuid) => actorByUuid(uuid) ?? []);
    if (!actor) throw new Refusal("party-not-found");
    token = await makePartyToken(scene, actor, scene.grid.getCenterPoint({ x: point.x, y: point.y }));
  }
  changeRouting({ token: idsOf({ scene, token }) });
}
