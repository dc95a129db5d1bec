import { CalendarData } from "./calendar";
import type { Data } from "./environment";
import { Hooks } from "./hooks";
import { settings } from "./settings";
import { strict, violation } from "./strict";

let announcedTime = 0;

function seconds(amount: number | Data): number {
  const value = typeof amount === "object" ? time.calendar.componentsToTime(amount) : amount;
  return Number.isFinite(value) ? value : violation(`${value} is not a time.`);
}

export const time = strict("game.time", {
  calendar: new CalendarData(),
  get worldTime(): number {
    return settings.get("core", "time");
  },
  get serverTime(): number {
    return Date.now();
  },
  get components(): Data {
    return time.calendar.timeToComponents(time.worldTime);
  },
  set: async (to: number | Data, options: Data = {}): Promise<number> =>
    settings.set("core", "time", seconds(to), options),
  advance: async (by: number | Data, options: Data = {}): Promise<number> =>
    time.set(time.worldTime + seconds(by), options),
});

export function registerClock(): void {
  Hooks.once("setup", () => (announcedTime = time.worldTime));
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(worldTime: number, options: Data, userId: string) {
      const delta = worldTime - announcedTime;
      announcedTime = worldTime;
      Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
    },
  });
}
