import { believedState, routeThrough, setRoute } from "../../journey/place";
import { type Departure, formationAt } from "../trial";

/**
 * The party as it believes itself to be, with no encounters, which cost a forecast no time. The planner starts from
 * this, so neither its plans nor their figures can give a secret away.
 */
export function asThePartyKnows({ setting, state }: Departure): Departure {
  const wilderness = setting.wilderness && { ...setting.wilderness, encounters: undefined };
  return { setting: { ...setting, wilderness }, state: believedState(state) };
}

/** The party on its own route, then on the quickest and on the one by road, where those differ from it. */
export function routesFor(departure: Departure): Departure[] {
  const { setting, state } = departure;
  const { map } = setting.way;
  if (!map || !state.place) return [departure];
  const { at, goals, avoid } = state.place;
  const { afloat } = formationAt(departure);
  const routes = new Map([[state.place.route.join(";"), departure]]);
  for (const keepToRoads of [false, true]) {
    const through = routeThrough(map, goals, { from: at, rules: setting.rules, afloat, keepToRoads, avoid });
    const key = through?.slice(1).join(";") ?? "";
    if (!through || routes.has(key)) continue;
    const aimed = structuredClone(state);
    setRoute(aimed, map.layout, { through, goals, keepToRoads, avoid });
    routes.set(key, { setting, state: aimed });
  }
  return [...routes.values()];
}
