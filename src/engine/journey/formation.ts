import { Refusal } from "../refusal";
import { speedAtLevel } from "../rules/exhaustion";
import { lookUp } from "../rules/look-up";
import type { Gait, Mount } from "../rules/schema";
import { type Companion, namesOf, type Play, type Setting } from "./play";

const MIN_MARCHING_FEET = 10;
export const MAX_ACTION_POINTS = 5;
export const FEET_PER_ACTION_POINT = 6;

/** How the party moves, given who rides what and who is lame or exhausted. */
export interface Formation {
  movers: { id: string; gait: Gait }[];
  /** Those who exert themselves: all but vehicles, their passengers and the immune. */
  savers: Companion[];
  /** Animals that are ridden or hitched. */
  workingIds: Set<string>;
  leadsMount: boolean;
  /** The people who go on their own feet. */
  walkerIds: Set<string>;
  afloat: boolean;
  /** Everyone rides an animal that is free to run. */
  mounted: boolean;
  /** Someone on foot is slow enough for the rule set to limit the pace. */
  slowed: boolean;
  /** Why the party cannot march. */
  obstacle: Refusal | null;
}

export function speedFeetOf({ track }: Setting, { traveller, member }: Companion): number | null {
  if (traveller.speedFeet === null || traveller.speedIsFixed) return traveller.speedFeet;
  if (traveller.restedSpeedFeet !== undefined)
    return speedAtLevel(track, traveller.restedSpeedFeet, 0, member.exhaustion);
  return speedAtLevel(track, traveller.speedFeet, traveller.exhaustion, member.exhaustion);
}

export function actionPointsOf(setting: Setting, companion: Companion): number {
  const { actionPoints, burdened } = companion.traveller;
  if (actionPoints !== undefined) return actionPoints;
  if (setting.customs.actionPointsBy === "load" && !burdened) return MAX_ACTION_POINTS;
  return Math.min(MAX_ACTION_POINTS, Math.floor((speedFeetOf(setting, companion) ?? 0) / FEET_PER_ACTION_POINT));
}

function walkingGait(setting: Setting, companion: Companion): Gait | undefined {
  const feet = speedFeetOf(setting, companion) ?? 0;
  if (feet < MIN_MARCHING_FEET) return undefined;
  const { by, rows } = setting.rules.walking;
  const measure = by === "speed" ? feet : actionPointsOf(setting, companion);
  return rows.findLast((row) => row.from <= measure);
}

function ownRow({ rules }: Setting, { traveller }: Companion): Mount | undefined {
  if (traveller.row === undefined) return undefined;
  const row = lookUp(rules.mounts, traveller.row, "mount");
  return traveller.milesPerHour === undefined ? row : { kind: row.kind, milesPerHour: traveller.milesPerHour };
}

/** An animal keeps to its row for as long as it can march at all. */
function ownGait(setting: Setting, companion: Companion): Gait | undefined {
  const able = (speedFeetOf(setting, companion) ?? MIN_MARCHING_FEET) >= MIN_MARCHING_FEET;
  return (able ? ownRow(setting, companion) : undefined) ?? walkingGait(setting, companion);
}

function isSlowed(setting: Setting, companion: Companion): boolean {
  const { rules, track } = setting;
  const feet = rules.slowed ? speedFeetOf(setting, companion) : null;
  if (feet === null) return false;
  const restedFeet = companion.traveller.speedIsFixed
    ? feet
    : speedAtLevel(track, feet, companion.member.exhaustion, 0);
  return feet <= Math.max(restedFeet / 2, rules.slowed?.feet ?? 0);
}

function whyStuck(setting: Setting, stuck: Companion[]): Refusal | null {
  const [first] = stuck;
  if (!first) return null;
  const { name, kind, speedFeet, hindrances = [], flies } = first.traveller;
  if (kind === "vehicle") return new Refusal("vehicle-without-speed", { name });
  if (speedFeet === null) {
    return new Refusal("no-speed", { names: namesOf(stuck.filter(({ traveller }) => traveller.speedFeet === null)) });
  }
  if (hindrances.length > 0) return new Refusal("hindered", { name, conditions: hindrances.join(", ") });
  if (flies && speedFeetOf(setting, first) === 0) return new Refusal("only-flies", { name });
  return new Refusal("too-slow", { names: namesOf(stuck) });
}

function arrange({ setting, party }: Play): Formation {
  const { rules } = setting;
  const byId = new Map(party.map((companion) => [companion.traveller.id, companion]));
  const team = party.filter(({ traveller }) => traveller.duty === "hitched");
  const cannotPull = team.length > 0 ? team.every(({ member }) => member.lame !== null) : setting.teamHasDied;
  const wagon = party.map((each) => ownRow(setting, each)).find((row) => row?.kind === "vehicle");
  const hitchedGait = wagon ?? Object.values(rules.mounts).find((row) => row.kind === "vehicle");

  const formation: Formation = {
    movers: [],
    savers: [],
    workingIds: new Set(),
    leadsMount: false,
    walkerIds: new Set(),
    afloat: true,
    mounted: team.length === 0,
    slowed: false,
    obstacle: null,
  };
  const stuck = new Set<Companion>();
  const onFoot: Companion[] = [];

  for (const companion of party) {
    const { id, kind, carrierId, rides, immune } = companion.traveller;
    if (kind === "vehicle") continue;
    const carrier = carrierId === undefined ? undefined : byId.get(carrierId);
    const seat = carrier
      ? ownRow(setting, carrier)
      : rides === undefined
        ? undefined
        : lookUp(rules.mounts, rides, "mount");
    const passenger = seat !== undefined && seat.kind !== "animal" && !(seat.kind === "vehicle" && cannotPull);

    if (!passenger && !immune) formation.savers.push(companion);
    if (seat?.kind !== "boat") formation.afloat = false;
    if (kind === "person" && (carrier?.traveller.kind ?? seat?.kind) !== "animal") formation.mounted = false;

    if (carrier?.traveller.kind === "vehicle" && !seat) stuck.add(carrier);
    else if (carrier?.traveller.kind === "animal" && carrier.member.lame === null) {
      formation.workingIds.add(carrier.traveller.id);
    } else if (seat && (passenger || (!carrier && seat.kind === "animal"))) formation.movers.push({ id, gait: seat });
    else onFoot.push(companion);
  }

  for (const companion of onFoot) {
    const { id, kind, duty } = companion.traveller;
    if (kind === "person") formation.walkerIds.add(id);
    const sound = companion.member.lame === null;
    const hitched = sound && duty === "hitched";
    const gait = ownGait(setting, companion);
    if (gait) formation.movers.push({ id, gait: (hitched ? hitchedGait : undefined) ?? gait });
    else stuck.add(companion);
    if (hitched) formation.workingIds.add(id);
    if (!sound || (duty === "led" && !formation.workingIds.has(id))) formation.leadsMount = true;
    if (isSlowed(setting, companion)) formation.slowed = true;
  }
  formation.mounted &&= !formation.leadsMount;

  formation.obstacle =
    whyStuck(setting, [...stuck]) ?? (formation.movers.length === 0 ? new Refusal("no-party") : null);
  return formation;
}

export function formationOf(play: Play): Formation {
  return (play.formation ??= arrange(play));
}
