import { allParties } from "../../../commands/draft";
import { playOn } from "../../../commands/survey";
import { book, turnAt } from "../../../engine/journey/booking";
import { actionPointsOf, formationOf } from "../../../engine/journey/formation";
import type { Play } from "../../../engine/journey/play";
import { DUTIES, type Traveller } from "../../../engine/journey/traveller";
import { feetToMetres } from "../../../engine/rules/units";
import { partyName, type Row } from "../../../foundry/roster";
import { formatNumber, plural, t } from "../../../foundry/text/i18n";
import { formatSpeed, milesToUnits } from "../../../foundry/text/measures";
import { nameOf, namesIn } from "../../../foundry/text/names";
import { fieldText } from "../read-number";
import type { Section, View } from "../section";
import { editTraveller, PARTY_ACTIONS, seatOf, travellerFold } from "./party-edits";

type Found = NonNullable<Row["found"]>;

function slowestId({ preview }: View, play: Play): string | undefined {
  // Where all keep the same pace, nobody is holding the others back.
  if (new Set(formationOf(play).movers.map(({ gait }) => gait.milesPerHour)).size === 1) return undefined;
  const turn = preview?.events.find((event) => event.type === "turn");
  if (turn) return turn.booking.slowestId;
  const { rules } = play.setting;
  return formationOf(play).obstacle
    ? undefined
    : book(play, turnAt(play, rules.defaultPace), rules.turnHours).slowestId;
}

/** How they get along, in a word or two. */
function movementText(play: Play, traveller: Traveller): string {
  const { rules, travellers } = play.setting;
  const carrier = travellers.find(({ id }) => id === traveller.carrierId);
  const mount = carrier?.name ?? (traveller.rides && nameOf(rules, "mounts", traveller.rides));
  if (mount) return t(formationOf(play).walkerIds.has(traveller.id) ? "Party.Beside" : "Party.On", { mount });
  if (traveller.kind === "person") return t("Party.OnFoot");
  if (traveller.kind === "vehicle") return traveller.row ? nameOf(rules, "mounts", traveller.row) : t("Party.Vehicle");
  const ridden = travellers.some(({ carrierId }) => carrierId === traveller.id);
  return t(ridden ? "Party.Ridden" : `Party.Duty.${traveller.duty ?? "pack"}`);
}

function seatOptions({ setting }: Play, traveller: Traveller): Record<string, string> {
  const carriers = setting.travellers.filter(({ id, kind }) => {
    return id !== traveller.id && (kind === "vehicle" || (kind === "animal" && traveller.kind === "person"));
  });
  const rows = Object.entries(setting.rules.mounts).filter(
    ([, { kind }]) => traveller.kind === "person" || kind !== "animal",
  );
  const own =
    traveller.kind === "animal"
      ? DUTIES.map((duty) => [`duty:${duty}`, t(`Party.Duty.${duty}`)])
      : [["", t("Party.OnFoot")]];
  const options = [
    ...own,
    ...carriers.map(({ id, name }) => [`carrier:${id}`, t("Party.On", { mount: name })]),
    ...rows.map(([id]) => [`row:${id}`, t("Party.OnAny", { mount: nameOf(setting.rules, "mounts", id) })]),
  ];
  return Object.fromEntries(options.map(([value = "", label = ""]) => [value, label]));
}

function editorContext({ survey: { scale } }: View, play: Play, { entry }: Row, { sheet, traveller }: Found): object {
  const { rules } = play.setting;
  const inSheetUnits = (feet: number | null | undefined): string =>
    fieldText(typeof feet === "number" && sheet.speedUnits === "m" ? feetToMetres(feet) : feet);
  const perHour = (miles: number | undefined): string => fieldText(miles && milesToUnits(miles, scale));
  const walks = sheet.kind !== "vehicle";
  return {
    seats: walks ? seatOptions(play, traveller) : null,
    seat: seatOf(traveller),
    speed: walks && {
      label: t("Party.SpeedIn", { units: t(`Units.Short.${sheet.speedUnits}`) }),
      value: inSheetUnits(entry.speedFeet),
      sheet: inSheetUnits(sheet.speedFeet),
    },
    actionPoints: walks && rules.walking.by === "action-points" && { value: fieldText(entry.actionPoints) },
    rows: sheet.kind !== "person" && { "": t("Party.NoRow"), ...namesIn(rules, "mounts") },
    row: traveller.row ?? "",
    perHour: traveller.row !== undefined && {
      label: t("Party.SpeedIn", { units: t(`Units.PerHour.${scale.units}`) }),
      value: perHour(entry.milesPerHour),
      usual: perHour(traveller.milesPerHour ?? rules.mounts[traveller.row]?.milesPerHour),
    },
  };
}

function speedText({ survey: { scale } }: View, play: Play, { sheet, traveller }: Found): string {
  const { rules } = play.setting;
  const rowMiles = traveller.row && (traveller.milesPerHour ?? rules.mounts[traveller.row]?.milesPerHour);
  if (rowMiles) return `${formatNumber(milesToUnits(rowMiles, scale))} ${t(`Units.PerHour.${scale.units}`)}`;
  if (traveller.speedFeet === null) return t("Party.NoSpeed");
  const speed = formatSpeed(traveller.speedFeet, sheet.speedUnits);
  const companion = play.party.find((each) => each.traveller === traveller);
  if (rules.walking.by === "speed" || !companion) return speed;
  return t("Party.WithActionPoints", { speed, points: actionPointsOf(play.setting, companion) });
}

function rowContext(view: View, play: Play, row: Row, slowest: string | undefined): object {
  const { entry, found, travels } = row;
  if (!found) return { id: entry.uuid, name: entry.name, missing: true };
  const { actor, sheet, traveller } = found;
  const lame = play.state.members.some((member) => member.id === traveller.id && member.lame !== null);
  const highestLevel = play.setting.track.levels.length - 1;
  const tags = [
    ...(travels ? [] : [t(sheet.dead ? "Party.Dead" : "Party.LeftOut")]),
    ...(lame ? [t("Party.Lame")] : []),
    ...(traveller.hindrances ?? []),
    ...(sheet.unitsInDoubt && !traveller.speedIsFixed ? [t("Party.UnitsInDoubt")] : []),
  ];
  const needsSpeed = travels && traveller.speedFeet === null && !traveller.row && !seatOf(traveller).includes(":");
  return {
    id: entry.uuid,
    name: traveller.name,
    img: actor.img,
    travels,
    leftOut: entry.place === "left-out",
    lame,
    tags,
    slowest: travels && traveller.id === slowest && play.party.length > 1,
    speed: speedText(view, play, found),
    speedIsFixed: traveller.speedIsFixed,
    typeSpeed: needsSpeed && sheet.kind === "person" && t("Party.SpeedOf", { name: traveller.name }),
    movement: lame ? t("Party.Duty.led") : movementText(play, traveller),
    exhaustion: sheet.kind !== "vehicle" && {
      label: sheet.immune ? t("Party.Immune") : t("Party.Exhaustion", { level: sheet.exhaustion }),
      pips: sheet.immune ? null : Array.from({ length: highestLevel }, (_, level) => level < sheet.exhaustion),
    },
    editor: view.folds.has(travellerFold(entry.uuid)) && editorContext(view, play, row, found),
  };
}

export const partySection: Section = {
  id: "party",
  template: "dialog/party",
  context(view) {
    const { party, rows, setting } = view.survey;
    const play = playOn(view.survey);
    const slowest = slowestId(view, play);
    const parties = allParties();
    return {
      name: partyName(party.choices),
      partyId: party.id,
      // Sorted, so that the list does not reorder as parties take turns.
      parties:
        parties.length > 1 &&
        parties
          .map(({ id, choices }) => ({ value: id, label: partyName(choices) }))
          .sort((a, b) => a.label.localeCompare(b.label)),
      count: plural("Party.Count", setting.travellers.length),
      rows: rows.map((row) => rowContext(view, play, row, slowest)),
    };
  },
  actions: PARTY_ACTIONS,
  edit: editTraveller,
};
