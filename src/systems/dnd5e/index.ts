import type { SystemAdapter } from "../adapter";
import { actorAt, hasMethod, isActor, listAt, valueAt } from "../fields";
import { setDead } from "../statuses";
import { currentTrack, setExhaustion } from "./exhaustion";
import { longRest, watchRests } from "./rests";
import { roll } from "./rolls";
import { readSheet } from "./sheet";
import { supplies } from "./supplies";

interface SolarCalendar {
  sunrise(time: object): number;
  sunset(time: object): number;
}

/** dnd5e 5.3 and 6.x, under the 2014 or the 2024 rules. */
export const dnd5e: SystemAdapter = {
  primaryParty: () => actorAt(game.actors, "party"),

  members(actor) {
    if (valueAt(actor, "type") !== "group") return null;
    return listAt(actor.system, "members")
      .map((member) => valueAt(member, "actor"))
      .filter(isActor);
  },

  daylight(worldSeconds) {
    const { calendar } = game.time;
    if (!hasMethod<SolarCalendar>(calendar, "sunrise")) return null;
    const time = calendar.timeToComponents(worldSeconds);
    const [sunriseHour, sunsetHour] = [calendar.sunrise(time), calendar.sunset(time)];
    return sunriseHour < sunsetHour ? { sunriseHour, sunsetHour } : null;
  },

  read: readSheet,
  exhaustionTrack: currentTrack,
  setExhaustion,
  setDead,
  roll,
  longRest,
  watchRests,
  supplies,
};
