import type { Tasks } from "../journey/order";
import { emit, type Play, type Setting, type TaskHandler } from "../journey/play";
import type { Roll } from "../journey/rolls";
import { calendarDayAt } from "../journey/sky";
import type { PartyState } from "../journey/state";
import { seasonAt } from "./seasons";
import { WEATHER, WEATHER_KINDS, WEATHER_TABLES, type WeatherKind, type WeatherTable } from "./weather-tables";

const WEATHER_CONDITIONS = new Set(Object.values(WEATHER).flatMap(({ conditions }) => conditions));

/** On a d100 of this or less, yesterday's weather holds. */
const HOLDS_PERCENT = 50;

const DICE: Roll[] = [
  { kind: "dice", count: 1, faces: 100 },
  { kind: "dice", count: 1, faces: 100, uneventful: 0 },
];

/** The dice give way to the GM, who may choose the weather or set any of its conditions by hand. */
export function isWeatherRolled({ wilderness, conditions }: Pick<Setting, "wilderness" | "conditions">): boolean {
  const weather = wilderness?.weather;
  if (!weather || weather.climate === "none" || weather.chosen) return false;
  return !conditions.some((id) => WEATHER_CONDITIONS.has(id));
}

export function weatherNow(setting: Pick<Setting, "wilderness" | "conditions">, state: PartyState): WeatherKind | null {
  return (isWeatherRolled(setting) ? state.weather?.kind : setting.wilderness?.weather?.chosen) ?? null;
}

function lookUpFace(table: WeatherTable, face: number): WeatherKind {
  let highest = 0;
  return WEATHER_KINDS.find((kind) => face <= (highest += table[kind] ?? 0)) ?? "clear";
}

/** The table for today, unless today's weather is settled. */
function tableDue({ setting, state }: Play): WeatherTable | undefined {
  const weather = setting.wilderness?.weather;
  const today = calendarDayAt(setting.sky, state.clockHours);
  if (!weather || weather.climate === "none" || !isWeatherRolled(setting) || state.weather?.day === today) return;
  return WEATHER_TABLES[weather.climate][seasonAt(weather.yearShareOn(today))];
}

export const weather: TaskHandler<Tasks["weather"]> = {
  rolls: (play) => (tableDue(play) ? DICE : []),
  run(play, _task, [holds, face]) {
    const { setting, state } = play;
    const table = tableDue(play);
    if (!table || !holds || !face || face.total === 0) return;
    const day = calendarDayAt(setting.sky, state.clockHours);
    const last = state.weather;
    const stays = last?.day === day - 1 && last.kind in table && holds.total <= HOLDS_PERCENT;
    state.weather = { day, kind: stays ? last.kind : lookUpFace(table, face.total) };
    emit(play, { type: "weather", kind: state.weather.kind });
  },
};
