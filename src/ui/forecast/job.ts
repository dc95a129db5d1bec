import type { Survey } from "../../commands/feature";
import type { Departure } from "../../engine/forecast/trial";
import { calendarDayAt } from "../../engine/journey/sky";
import { notifyError } from "../../foundry/text/notify";

export function departureOf({ setting, party }: Survey): Departure {
  return { setting, state: party.progress.state };
}

/** Differs whenever anything that looking ahead reads does. */
function fingerprintOf(survey: Survey, question: unknown): string {
  const { way, sky, ...rest } = survey.setting;
  const { state } = survey.party.progress;
  const daylight = sky.daylightOn(calendarDayAt(sky, state.clockHours));
  return JSON.stringify([rest, daylight, way.map?.revision, survey.openGround, state, question]);
}

/** Work in the background on one question at a time. A new question cancels it; the same one again does not. */
export class Job {
  #current: { fingerprint: string; map: unknown; controller: AbortController } | null = null;

  ask(survey: Survey, question: unknown, work: (signal: AbortSignal) => Promise<unknown>): void {
    const fingerprint = fingerprintOf(survey, question);
    const { map } = survey.setting.way;
    if (this.#current?.fingerprint === fingerprint && this.#current.map === map) return;
    this.cancel();
    const controller = new AbortController();
    this.#current = { fingerprint, map, controller };
    work(controller.signal).catch((error: unknown) => {
      if (!controller.signal.aborted) notifyError(error);
    });
  }

  cancel(): void {
    this.#current?.controller.abort();
    this.#current = null;
  }
}
