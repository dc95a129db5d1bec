import * as v from "valibot";
import { chooseParty, editParty } from "../../../commands/draft";
import { cureLameness } from "../../../commands/rulings";
import { MAX_ACTION_POINTS } from "../../../engine/journey/formation";
import { DUTIES, type Traveller } from "../../../engine/journey/traveller";
import { MAX_SPEED_FEET } from "../../../engine/plan";
import { Refusal } from "../../../engine/refusal";
import { feetToMetres, metresToFeet } from "../../../engine/rules/units";
import { actorByUuid, selectedActors } from "../../../foundry/actors";
import { MILES_PER_UNIT } from "../../../foundry/map/scale";
import { addActors, entryFor, removeActor, type Row } from "../../../foundry/roster";
import { MAX_MILES_PER_HOUR, type RosterEntry } from "../../../foundry/store/party";
import { notifyError } from "../../../foundry/text/notify";
import { startTour } from "../../tour";
import { readNumber } from "../read-number";
import type { Field, Section, View } from "../section";

const DropSchema = v.object({ type: v.literal("Actor"), uuid: v.string() });

export function travellerFold(uuid: string): string {
  return `traveller:${uuid}`;
}

/** The value of the "travels" list for them. */
export function seatOf({ carrierId, rides, duty }: Traveller): string {
  if (carrierId !== undefined) return `carrier:${carrierId}`;
  if (rides !== undefined) return `row:${rides}`;
  return duty === undefined ? "" : `duty:${duty}`;
}

function seatFrom(value: string): Partial<RosterEntry> {
  const after = (prefix: string): string | undefined =>
    value.startsWith(prefix) ? value.slice(prefix.length) : undefined;
  return { carrierId: after("carrier:"), rides: after("row:"), duty: DUTIES.find((duty) => duty === after("duty:")) };
}

function speedFrom(field: Field, { found }: Row): number | undefined {
  const metric = found?.sheet.speedUnits === "m";
  const foot = metric ? feetToMetres(1) : 1;
  const speed = readNumber(field, {
    min: 0,
    max: MAX_SPEED_FEET * foot,
    units: { f: foot, m: foot / feetToMetres(1) },
  });
  return speed === undefined ? undefined : metric ? metresToFeet(speed) : Math.round(speed * 100) / 100;
}

function changeFrom(field: Field, row: Row, { survey }: View): Partial<RosterEntry> {
  switch (field.name) {
    case "seat":
      return seatFrom(field.value);
    case "row":
      return { row: field.value, milesPerHour: undefined };
    case "speed":
      return { speedFeet: speedFrom(field, row) };
    case "actionPoints":
      return { actionPoints: readNumber(field, { min: 1, max: MAX_ACTION_POINTS, whole: true }) };
    default: {
      const perHour = readNumber(field, { min: 0.1, max: MAX_MILES_PER_HOUR });
      return { milesPerHour: perHour && perHour * MILES_PER_UNIT[survey.scale.units] };
    }
  }
}

function rowWith({ survey }: View, uuid: string): Row | undefined {
  return survey.rows.find(({ entry }) => entry.uuid === uuid);
}

export function editTraveller(field: Field, view: View): void {
  if (field.name === "party") {
    chooseParty(field.value);
    return;
  }
  const row = rowWith(view, field.id);
  if (!row) return;
  const change = changeFrom(field, row, view);
  editParty(({ choices }) => Object.assign(entryFor(choices, row.entry), change));
}

function add(actors: Actor[], otherwise: "select-tokens" | "cannot-travel"): void {
  editParty(({ choices }) => {
    if (addActors(choices, actors) === 0) throw new Refusal(otherwise);
  });
}

export function dropOnParty(event: DragEvent): void {
  const dropped: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  if (!v.is(DropSchema, dropped)) return;
  const actor = dropped.uuid.startsWith("Compendium.") ? null : actorByUuid(dropped.uuid);
  try {
    add(actor ? [actor] : [], "cannot-travel");
  } catch (error) {
    notifyError(error);
  }
}

export const PARTY_ACTIONS: Section["actions"] = {
  unfoldTraveller(uuid, { folds }) {
    const fold = travellerFold(uuid);
    const wasOpen = folds.has(fold);
    for (const other of folds) if (other.startsWith(travellerFold(""))) folds.delete(other);
    if (!wasOpen) folds.add(fold);
  },
  addSelected() {
    add(selectedActors(), "select-tokens");
  },
  removeTraveller(uuid, view) {
    const row = rowWith(view, uuid);
    view.folds.delete(travellerFold(uuid));
    editParty(({ choices }) => {
      if (row) removeActor(choices, row.entry);
    });
  },
  bringBack(uuid) {
    add([actorByUuid(uuid) ?? []].flat(), "cannot-travel");
  },
  cureLameness,
  startTour,
};
