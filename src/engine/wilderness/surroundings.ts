import { truePlace } from "../journey/place";
import type { Play } from "../journey/play";
import { lightAt } from "../journey/sky";
import type { At, PlaceKind } from "../map/data";
import type { TravelMap } from "../map/travel-map";
import type { Ground } from "../rules/ground";

export function hasKnownPlace(map: TravelMap, at: At, ...kinds: PlaceKind[]): boolean {
  return map.placesAt(at).some(({ kind, hidden }) => !hidden && kinds.includes(kind));
}

/** The party's true cell, unless today's march has followed no map. */
export function cellHere({ setting, state }: Play): { map: TravelMap; at: At } | null {
  const { map } = setting.way;
  const place = truePlace(state);
  return map && place && !state.day.ground ? { map, at: place.at } : null;
}

export function groundHere(play: Play): Ground | null {
  return play.state.day.ground ?? play.setting.way.here(play);
}

export function isDark({ setting, state }: Play, hoursFromNow = 0): boolean {
  return lightAt(setting.sky, state.clockHours + hoursFromNow).dark;
}

/** The GM's word that the party is sheltered counts only while it rests. */
export function isInSettlement(play: Play, resting: boolean): boolean {
  const here = cellHere(play);
  if (here) return hasKnownPlace(here.map, here.at, "settlement");
  return resting && play.setting.wilderness?.sheltered === true;
}
