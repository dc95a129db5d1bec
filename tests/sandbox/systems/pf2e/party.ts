import type { Data } from "../../core/environment";
import type { SAMPLE_ACTORS } from "../../samples/cast";
import { sampleActor } from "../sample-actor";

type Role = keyof typeof SAMPLE_ACTORS;

const FLEET = {
  name: "Fleet",
  type: "feat",
  system: { slug: "fleet", rules: [{ key: "FlatModifier", selector: "land-speed", value: 5 }] },
};

const GEAR = [
  {
    name: "Rations",
    type: "consumable",
    system: { slug: "rations", category: "other", quantity: 2, uses: { value: 7, max: 7, autoDestroy: true } },
  },
  { name: "Waterskin", type: "equipment", system: { slug: "waterskin", quantity: 1 } },
];

function character(
  role: Role,
  { ancestry, speed, vision = "normal", mods, fortitude, survival = 0, feats = [] }: Data,
) {
  const [dex, con, wis, cha] = mods.map((mod: number) => ({ mod }));
  const system = {
    abilities: { dex, con, wis, cha },
    attributes: { hp: { value: 18, max: 18 } },
    details: { level: { value: 1 } },
    perception: { rank: 1 },
    saves: { fortitude: { rank: fortitude } },
    skills: { survival: { rank: survival } },
  };
  const traits = { value: [ancestry.toLowerCase(), "humanoid"] };
  const origin = { name: ancestry, type: "ancestry", system: { speed, vision, traits, size: "med" } };
  return sampleActor(role, "character", system, [origin, ...feats, ...GEAR]);
}

const animal = (role: Role, speed: number, size: string, fortitude: number): Data =>
  sampleActor(role, "npc", {
    abilities: { dex: { mod: 2 }, con: { mod: 3 }, wis: { mod: 1 }, cha: { mod: -1 } },
    attributes: { speed: { value: speed, otherSpeeds: [] }, immunities: [] },
    perception: { mod: 4, senses: [{ type: "low-light-vision" }] },
    saves: { fortitude: { value: fortitude } },
    traits: { value: ["animal"], size: { value: size } },
  });

/** The dwarf's 20 ft and Fleet make 25, as under dnd5e. */
const MEMBERS = [
  character("dwarf", {
    ancestry: "Dwarf",
    speed: 20,
    vision: "darkvision",
    mods: [0, 3, 1, -1],
    fortitude: 2,
    feats: [FLEET],
  }),
  character("ranger", { ancestry: "Human", speed: 25, mods: [3, 2, 2, 0], fortitude: 2, survival: 1, feats: [FLEET] }),
  character("wizard", { ancestry: "Elf", speed: 30, vision: "low-light-vision", mods: [2, 0, 1, 0], fortitude: 1 }),
  character("cleric", { ancestry: "Human", speed: 25, mods: [0, 1, 4, 1], fortitude: 1, feats: [FLEET] }),
  animal("mule", 35, "med", 6),
];

export const SAMPLE_PARTY: Data[] = [
  sampleActor("party", "party", { details: { members: MEMBERS.map(({ _id }) => ({ uuid: `Actor.${_id}` })) } }),
  ...MEMBERS,
  animal("horse", 40, "lg", 7),
  sampleActor("cart", "vehicle", { details: { speed: "That of whatever pulls it" } }),
  sampleActor("rowboat", "vehicle", { details: { speed: "20 feet (rowed)" } }),
];
