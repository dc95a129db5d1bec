import * as v from "valibot";
import { newOrder } from "../journey/order";
import { nextDawnHours } from "../journey/sky";
import { newState } from "../journey/state";
import { parseOrRefuse } from "../parse";
import { readPlan } from "../plan";
import { quote } from "../quote";
import { FIFTH_EDITION_EXHAUSTION } from "../rules/exhaustion";
import type { Forecast, ForecastOptions, ForecastPlan } from ".";
import { lookAhead } from "./look-ahead";
import { inSlices } from "./slices";
import type { Outlook } from "./tally";

const EditionSchema = v.object({ exhaustion: v.picklist(["2014", "2024"]) });

function published({ members, miles, trials, margin }: Outlook): Forecast {
  return { members: members.map(({ name, exhaustion }) => ({ name, exhaustion })), miles, trials, margin };
}

export async function forecastPlan(plan: ForecastPlan, { signal, onDraft }: ForecastOptions): Promise<Forecast> {
  // What cannot be marched even by a rested party is refused, as in a quote.
  quote(plan);
  const { exhaustion } = parseOrRefuse(EditionSchema, plan, "plan");
  const { setting, days } = readPlan(plan, FIFTH_EDITION_EXHAUSTION[exhaustion]);
  // An order's day of rest takes in the night after it, which a plan's last day does not.
  if (days.at(-1)?.length === 0) days.at(-1)?.push({ pace: null, hours: 0 });
  const work = lookAhead({ setting, state: newState(nextDawnHours(setting.sky, 0)) }, newOrder(days));
  return published(await inSlices(work, { signal, onDraft: (draft) => onDraft?.(published(draft)) }));
}
