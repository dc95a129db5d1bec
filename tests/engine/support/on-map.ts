import { formationOf } from "../../../src/engine/journey/formation";
import { mapWay } from "../../../src/engine/journey/map-way";
import { placeParty, setRoute } from "../../../src/engine/journey/place";
import { createMap, findRoute } from "../../../src/engine/map";
import { expedition } from "./journeys";

/** The cells of one row, from one column to another. */
export function row(first, last, number = 0) {
  return Array.from({ length: last - first + 1 }, (_, index) => [first + index, number]);
}

/** An expedition on a map, which `head` gives a new destination. */
export function onMap(data, { from = [0, 0], to, ...options } = {}) {
  const map = createMap(data);
  const party = expedition({ way: mapWay(map), legs: [], ...options });
  const head = (goal) => {
    const trip = { from: party.state.place.at, to: goal, afloat: formationOf(party.play).afloat };
    setRoute(party.state, map.layout, findRoute(map, trip));
  };
  placeParty(party.state, from);
  if (to) head(to);
  return { ...party, map, head };
}
