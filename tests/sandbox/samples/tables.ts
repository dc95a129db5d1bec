import { staticID } from "../core/utils";

function table(key: string, name: string, results: Record<string, string>) {
  const entries = Object.entries(results);
  return {
    _id: staticID(`table${key}`),
    name,
    formula: `1d${entries.length}`,
    results: entries.map(([name, text], index) => ({
      name,
      description: `<p>${text}</p>`,
      range: [index + 1, index + 1],
    })),
  };
}

export const SAMPLE_TABLES = [
  table("Road", "Road encounters", {
    "Salt carters": "Three wagons, and gossip from the coast for anyone who helps with a cracked axle.",
    "Toll chain": "Four bandits in borrowed tabards ask a silver piece a leg.",
    "Lost pilgrim": "She has walked the wrong way for two days and will not hear of it.",
    "Border patrol": "Six riders want to know who has passed, and how long ago.",
    "Runaway oxen": "Still yoked, with half a plough.",
    "A tinker": "He mends pots and sells maps. The pots are sound.",
  }),
  table("Wilds", "Wilderness encounters", {
    Wolves: "Five of them keep pace a bowshot off, watching the mule.",
    "Goblin foragers": "They have more mushrooms than they can carry, and no wish to fight.",
    "Brown bear": "It is between the party and her cubs.",
    "Charcoal burners": "They offer a place at the fire, and a warning about the next valley.",
    "Giant spiders": "The webs begin at ankle height.",
    "An ogre": "Asleep across the only dry path.",
  }),
  table("Finds", "Discoveries", {
    "Leaning waystone": "It gives the distance to a town that nobody has heard of.",
    "Hidden spring": "Cold, clean, and ringed with old offerings.",
    "Abandoned camp": "The pot is still on its hook. The tracks lead only in.",
    "Barrow door": "A landslip has bared the lintel.",
    "Wild orchard": "The trees stand in rows, though no house remains.",
    "Hermit's cache": "Lamp oil, a rope and a letter that was never sent.",
  }),
];
