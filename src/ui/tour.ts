import { MODULE_ID } from "../foundry/module";
import { openTravel } from "./entrances";

const TOUR_ID = "travel";

/** What each step points at, in the travel dialog. */
const STEPS = {
  party: ".overland-party",
  day: ".overland-day",
  way: ".overland-way",
  outcome: "[data-application-part=outcome]",
  travel: ".overland-footer",
};

class TravelTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await openTravel();
  }
}

/** Lists the tour under Foundry's Tour Management. */
export function registerTour(): void {
  const steps = Object.entries(STEPS).map(([id, selector]) => ({
    id,
    selector: `#overland-travel ${selector}`,
    title: `OVERLAND.Tour.${id}.Title`,
    content: `OVERLAND.Tour.${id}.Text`,
  }));
  const text = { title: "OVERLAND.Tour.Title", description: "OVERLAND.Tour.Description" };
  const config = { namespace: MODULE_ID, id: TOUR_ID, ...text, restricted: true, display: true, steps };
  game.tours.register(MODULE_ID, TOUR_ID, new TravelTour(config));
}

export async function startTour(): Promise<void> {
  await game.tours.get(`${MODULE_ID}.${TOUR_ID}`)?.start();
}
