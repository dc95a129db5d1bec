import { type Data, USER_IDS } from "../../core/environment";
import { staticID } from "../../core/utils";
import { SAMPLE_ACTORS } from "../../samples/cast";

const RACE_ID = staticID("sampleRace");
const LEVEL = 3;

const food = (name: string, identifier: string, quantity: number, pounds: number, uses: Data) => ({
  name,
  type: "consumable",
  system: { identifier, quantity, weight: { value: pounds }, type: { value: "food" }, uses },
});

function actor(role: keyof typeof SAMPLE_ACTORS, type: string, system: Data, more: Data = {}): Data {
  const { id, name, img } = SAMPLE_ACTORS[role];
  return { _id: id, name, img, type, system, prototypeToken: { actorLink: true, texture: { src: img } }, ...more };
}

/** Scores are in the order of a character sheet. */
function abilities(scores: number[], saves: string[] = []): Data {
  const keys = ["str", "dex", "con", "int", "wis", "cha"];
  return Object.fromEntries(keys.map((key, i) => [key, { value: scores[i], proficient: Number(saves.includes(key)) }]));
}

function character(
  role: keyof typeof SAMPLE_ACTORS,
  { race, walk, darkvision, job, scores, saves, skills, owned }: Data,
): Data {
  const system = {
    abilities: abilities(scores, saves),
    skills: Object.fromEntries(skills.map((key: string) => [key, { value: 1 }])),
    attributes: { hp: { value: 24, max: 24 } },
    details: { race: RACE_ID },
  };
  const items = [
    { _id: RACE_ID, name: race, type: "race", system: { movement: { walk, units: "ft" }, senses: { darkvision } } },
    { name: job, type: "class", system: { levels: LEVEL } },
    food("Rations", "rations", 10, 2, { max: "1", autoDestroy: true }),
    food("Waterskin", "waterskin", 1, 5, { max: "4" }),
  ];
  return actor(role, "character", system, { items, ownership: { default: 2, ...(owned && { [USER_IDS.player]: 3 }) } });
}

const beast = (walk: number, size: string, scores: number[]) => ({
  abilities: abilities(scores),
  attributes: { movement: { walk, units: "ft" } },
  traits: { size },
  details: { type: { value: "beast" } },
});

const MEMBERS = [
  character("dwarf", {
    ...{ race: "Dwarf", walk: 25, darkvision: 60, job: "Fighter", owned: true },
    ...{ scores: [16, 10, 16, 10, 12, 8], saves: ["str", "con"], skills: ["ath", "prc"] },
  }),
  character("ranger", {
    ...{ race: "Human", walk: 30, job: "Ranger", owned: true },
    ...{ scores: [12, 16, 14, 10, 15, 10], saves: ["str", "dex"], skills: ["sur", "prc", "ste", "nat"] },
  }),
  character("wizard", {
    ...{ race: "Elf", walk: 30, darkvision: 60, job: "Wizard" },
    ...{ scores: [8, 14, 10, 17, 12, 11], saves: ["int", "wis"], skills: ["arc", "his", "prc"] },
  }),
  character("cleric", {
    ...{ race: "Human", walk: 30, job: "Cleric" },
    ...{ scores: [14, 10, 13, 10, 16, 12], saves: ["wis", "cha"], skills: ["med", "rel"] },
  }),
  actor("mule", "npc", beast(40, "med", [14, 10, 13, 2, 10, 5]), {
    items: [
      food("Feed", "feed", 8, 10, { max: "1", autoDestroy: true }),
      food("Water (Pint)", "water-pint", 64, 1, { max: "1", autoDestroy: true }),
    ],
    ownership: { default: 2 },
  }),
];

export const SAMPLE_PARTY: Data[] = [
  actor("party", "group", { members: MEMBERS.map(({ _id }) => ({ actor: _id })) }, { ownership: { default: 2 } }),
  ...MEMBERS,
  actor("horse", "npc", beast(60, "lg", [16, 10, 12, 2, 11, 7]), { "prototypeToken.actorLink": false }),
  actor("cart", "vehicle", { details: { type: "land" }, traits: { size: "lg" } }),
  actor("rowboat", "vehicle", { traits: { size: "lg" }, attributes: { travel: { speeds: { water: "1.5" } } } }),
];
