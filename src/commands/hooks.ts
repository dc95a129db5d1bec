import type { DatedEvent } from "../engine/journey/events";
import type { Order } from "../engine/journey/order";
import { toWorldSeconds } from "../foundry/clock";
import { partyName } from "../foundry/roster";
import type { Party } from "../foundry/store/party";

export interface HookParty {
  id: string;
  name: string;
}

interface Moment {
  day: number;
  worldTime: number;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    /** All fire on the client of the GM who plays the journey, and all but the first once it is written. */
    interface HookConfig {
      "overland.preJourney": (party: HookParty, order: Order) => boolean | undefined;
      "overland.turn": (party: HookParty, turn: Moment & { pace: string; hours: number; miles: number }) => void;
      "overland.arrival": (party: HookParty, arrival: Moment) => void;
    }
  }
}

function describe({ id, choices }: Party): HookParty {
  return { id, name: partyName(choices) };
}

/** Asks other modules whether the journey may be played. */
export function mayJourney(party: Party, order: Order): boolean {
  return Hooks.call("overland.preJourney", describe(party), structuredClone(order));
}

export function announceEvents(party: Party, events: readonly DatedEvent[]): void {
  const who = describe(party);
  for (const event of events) {
    const moment = (): Moment => ({ day: event.day, worldTime: toWorldSeconds(event.clockHours) });
    if (event.type === "turn") {
      Hooks.callAll("overland.turn", who, { ...moment(), pace: event.pace, hours: event.hours, miles: event.miles });
    } else if (event.type === "arrived") Hooks.callAll("overland.arrival", who, moment());
  }
}
