import { type Data, generation } from "../../core/environment";
import { settings } from "../../core/settings";
import { staticID } from "../../core/utils";
import { statusIcon } from "../status-icon";

/** dnd5e 6.x runs on v14 alone, so the stand-in pairs it with v14, and 5.3 with v13. */
export const IS_6X = generation === 14;

export const EXHAUSTION_ID = staticID("dnd5eexhaustion");
export const ENCUMBERED_ID = staticID("dnd5eencumbered");
export const MOVEMENT_TYPES = ["walk", "burrow", "climb", "fly", "swim"];

const ABILITIES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

const SKILLS_BY_ABILITY = {
  str: { ath: "Athletics" },
  dex: { acr: "Acrobatics", slt: "Sleight of Hand", ste: "Stealth" },
  int: { arc: "Arcana", his: "History", inv: "Investigation", nat: "Nature", rel: "Religion" },
  wis: { ani: "Animal Handling", ins: "Insight", med: "Medicine", prc: "Perception", sur: "Survival" },
  cha: { dec: "Deception", itm: "Intimidation", prf: "Performance", per: "Persuasion" },
};

const STATUSES = [
  ...["blinded", "charmed", "dead", "deafened", "dehydration", "exhaustion", "frightened", "grappled", "incapacitated"],
  ...[
    "malnutrition",
    "paralyzed",
    "petrified",
    "poisoned",
    "prone",
    "restrained",
    "sleeping",
    "stunned",
    "unconscious",
  ],
  ...["encumbered", "heavilyEncumbered", "exceedingCarryingCapacity"],
];

export const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const STATUS_EFFECTS = STATUSES.map((id) => ({
  id,
  _id: staticID(`dnd5e${id}`),
  name: capitalize(id.replace(/[A-Z]/g, " $&")),
  img: statusIcon(capitalize(id.slice(0, 2))),
}));

export const DND5E: Data = {
  abilities: Object.fromEntries(Object.entries(ABILITIES).map(([key, label]) => [key, { label }])),
  skills: Object.fromEntries(
    Object.entries(SKILLS_BY_ABILITY).flatMap(([ability, skills]) =>
      Object.entries(skills).map(([key, label]) => [key, { label, ability }]),
    ),
  ),
  /** What brings on each effect. A level of exhaustion counts under the legacy rules alone. */
  conditionEffects: {
    noMovement: new Set(["exhaustion-5", "grappled", "paralyzed", "petrified", "restrained", "unconscious"]),
    halfMovement: new Set(["exhaustion-2"]),
    crawl: new Set(["prone", "exceedingCarryingCapacity"]),
    dehydrated: new Set(["dehydration"]),
    malnourished: new Set(["malnutrition"]),
    abilityCheckDisadvantage: new Set(["poisoned", "exhaustion-1"]),
    abilitySaveDisadvantage: new Set(["exhaustion-3"]),
  },
  conditionTypes: { exhaustion: { name: "Exhaustion", levels: 6, reduction: { rolls: 2, speed: 5 } } },
  /** `conversion` is in feet, by the game's ratios rather than the true ones. */
  movementUnits: {
    ft: { type: "imperial", conversion: 1 },
    mi: { type: "imperial", conversion: 5280 },
    m: { type: "metric", conversion: 10 / 3 },
    km: { type: "metric", conversion: 10_000 / 3 },
  },
  travelUnits: { mph: { type: "imperial", conversion: 1 }, kph: { type: "metric", conversion: 0.6 } },
  restTypes: {
    short: { duration: { normal: 60, gritty: 480, epic: 1 } },
    long: { duration: { normal: 480, gritty: 10_080, epic: 60 }, newDay: true, exhaustionDelta: -1 },
  },
};

export function convertLength(value: number, from: string, to: string, { strict = true } = {}): number {
  const unknown = [from, to].find((unit) => !(unit in DND5E.movementUnits));
  if (from === to || (unknown !== undefined && !strict)) return value;
  if (unknown !== undefined) throw new Error(`Length unit ${unknown} not defined in CONFIG.DND5E.movementUnits`);
  return (value * DND5E.movementUnits[from].conversion) / DND5E.movementUnits[to].conversion;
}

export const setting = (key: string) => settings.get("dnd5e", key);
export const isLegacy = (): boolean => setting("rulesVersion") === "legacy";
export const exhaustionDisabled = (): boolean => IS_6X && setting("disableExhaustion");

export function registerSettings(prepareActors: () => void): void {
  const register = (key: string, initial: string | boolean, config: Data = {}) =>
    settings.register("dnd5e", key, {
      ...{ scope: "world", config: "name" in config, type: initial.constructor, default: initial },
      ...{ onChange: prepareActors, ...config },
    });
  register("rulesVersion", "modern", {
    name: "Rules version",
    choices: { modern: "Modern (2024)", legacy: "Legacy (2014)" },
  });
  register("encumbrance", "none", {
    name: "Encumbrance tracking",
    choices: { none: "None", normal: "Over capacity only", variant: "Variant" },
  });
  register("metricLengthUnits", false, { name: "Use metric lengths" });
  register("metricWeightUnits", false);
  register("metricVolumeUnits", false);
  register("allowRests", true, { name: "Players may rest" });
  register("restVariant", "normal");
  if (IS_6X) register("disableExhaustion", false, { name: "Disable exhaustion's effects" });
  settings.register("dnd5e", "calendarConfig", { scope: "world", type: Object, default: { enabled: false } });
  settings.register("dnd5e", "primaryParty", { scope: "world", type: Object, default: null });
}
