import { type DayPlan, orderFor, presetCells } from "../journey/day-plan";
import { MAX_JOURNEY_DAYS, type Order } from "../journey/order";
import type { Setting } from "../journey/play";
import type { PartyState } from "../journey/state";
import { Refusal } from "../refusal";
import type { Search } from "./search";

/** An order to search by daylight, for a day or until something happens, at the day's own pace if that searches. */
export function searchOrder(
  setting: Setting,
  state: PartyState,
  { plan, search, span }: { plan: DayPlan; search: Search; span: "day" | "event" },
): Order {
  const { paces } = setting.rules;
  const pace = [...plan.cells, ...Object.keys(paces)].find((id) => id !== null && paces[id]?.searches);
  if (!pace) throw new Refusal("no-searching-pace");
  const cells = presetCells(setting.rules, "march").map(() => pace);
  const byDay = { ...plan, cells, itinerary: undefined, span, intoTheDark: false, setOutNow: false };
  const order = orderFor(setting, state, byDay, false);
  return { ...order, search, dayCount: span === "day" ? 1 : MAX_JOURNEY_DAYS, stopOnEvent: true, pressOn: false };
}
