import { routeThrough } from "../../../src/engine/journey/place";
import { createMap } from "../../../src/engine/map";
import { REGION_MAP } from "../../sandbox/canvas/sample-region";
import { call } from "../support/table";
import { partyState } from "../support/wilderness";

/** Changes the stored party's state behind Overland's back. */
export async function storeState(world, gm, change) {
  await gm.evaluate(async (change) => {
    const ledger = structuredClone(game.settings.get("overland", "ledger"));
    Object.assign(ledger.parties[0].progress.state, change);
    await game.settings.set("overland", "ledger", { ...ledger, revision: ledger.revision + 1 });
  }, change);
  await world.settle();
}

/** Gives the party a route by way of each goal, with no canvas. */
export async function storeRoute(world, gm, ...goals) {
  await call(gm, "camp");
  await call(gm, "undo");
  const { place } = await partyState(gm);
  const through = routeThrough(createMap(REGION_MAP), goals, { from: place.at });
  await storeState(world, gm, { place: { ...place, route: through.slice(1), goals } });
}
