import type { HookCell, HookParty, Moment, OverlandHooks } from "../api-types";
import type { DatedEvent } from "../engine/journey/events";
import type { Order } from "../engine/journey/order";
import type { At } from "../engine/map/data";
import { toWorldSeconds } from "../foundry/clock";
import { sceneMapOf } from "../foundry/map/scene-map";
import { partyName } from "../foundry/roster";
import type { Party } from "../foundry/store/party";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "overland.preJourney": OverlandHooks["overland.preJourney"];
      "overland.turn": OverlandHooks["overland.turn"];
      "overland.enterHex": OverlandHooks["overland.enterHex"];
      "overland.encounter": OverlandHooks["overland.encounter"];
      "overland.arrival": OverlandHooks["overland.arrival"];
      "overland.journeyEnd": OverlandHooks["overland.journeyEnd"];
    }
  }
}

// Listeners get copies, so that nothing they do can change a journey.

function describe({ id, choices }: Party): HookParty {
  return { id, name: partyName(choices) };
}

function momentOf({ day, clockHours }: { day: number; clockHours: number }): Moment {
  return { day, worldTime: toWorldSeconds(clockHours) };
}

function cellOf({ progress: { sighting } }: Party, at: At): HookCell | null {
  const scene = sighting && game.scenes.get(sighting.sceneId);
  const land = scene && sceneMapOf(scene).state;
  if (!sighting || land?.status !== "ready") return null;
  const { x, y } = land.frame.centreOf(at);
  return { sceneId: sighting.sceneId, at: [...at], centre: { x, y } };
}

/** Asks other modules whether the journey may be played. */
export function mayJourney(party: Party, order: Order): boolean {
  const days = order.days.map((turns) => turns.map(({ pace, hours }) => ({ pace, hours })));
  return Hooks.call("overland.preJourney", describe(party), { days, dayCount: order.dayCount });
}

function announce(party: Party, event: DatedEvent): void {
  if (event.type === "turn") {
    const { pace, hours, miles } = event;
    Hooks.callAll("overland.turn", describe(party), { ...momentOf(event), pace, hours, miles });
  } else if (event.type === "entered" && event.view !== "belief") {
    const cell = cellOf(party, event.at);
    const entry = { ...momentOf(event), pace: event.pace, lost: event.view === "truth" };
    if (cell) Hooks.callAll("overland.enterHex", describe(party), { ...entry, ...cell });
  } else if (event.type === "encounter") {
    const { kind, pace, dark, at, ground } = event;
    const where = { ground: ground && { terrain: ground.terrain, path: ground.path }, cell: at && cellOf(party, at) };
    Hooks.callAll("overland.encounter", describe(party), { ...momentOf(event), kind, pace, dark, ...where });
  } else if (event.type === "arrived") {
    Hooks.callAll("overland.arrival", describe(party), { ...momentOf(event), places: [...event.places] });
  }
}

/** Tells of a segment that has been written. `party` is as the segment left it. */
export function announceEvents(party: Party, events: readonly DatedEvent[]): void {
  for (const event of events) announce(party, event);
  const { day, clockHours } = party.progress.state;
  if (!party.underway) Hooks.callAll("overland.journeyEnd", describe(party), momentOf({ day: day.number, clockHours }));
}
