import { CELL, hash, type Land, makeLand, noise } from "./land";

const PAINTS = {
  water: [78, 122, 146],
  swamp: [92, 112, 84],
  "forest-medium": [70, 106, 60],
  plains: [150, 164, 98],
  desert: [204, 184, 128],
  hills: [150, 142, 92],
  mountains: [136, 124, 112],
};
const ROUGHNESS = {
  water: 0.02,
  swamp: 0.08,
  "forest-medium": 0.22,
  plains: 0.05,
  desert: 0.05,
  hills: 0.1,
  mountains: 0.2,
};
const INK = [40, 32, 26];

/** Rivers, roads and lettering, which belong to no terrain. */
function clutter({ stroke, picture }: Land, seed: number) {
  for (let line = 0; line < 6; line++) {
    let [x, y] = [hash(seed, line, 1) * picture.width, hash(seed, line, 2) * picture.height];
    for (let step = 0; step < 90; step++) {
      const angle = line * 2 + 2 * noise(seed + line, step / 12, 0);
      const from = [x, y];
      [x, y] = [x + 8 * Math.cos(angle), y + 8 * Math.sin(angle)];
      stroke([...from, x, y], line % 2 ? 2.5 : 1.2, line % 2 ? [70, 120, 160] : [110, 76, 44], 0.8);
    }
  }
  for (let mark = 0; mark < 12 * 24; mark++) {
    const label = Math.floor(mark / 24);
    const [x, y] = [hash(seed, label, 3) * picture.width + (mark % 24) * 4, hash(seed, label, 4) * picture.height];
    stroke([x, y + 12 * hash(seed, mark, 5), x + 5 * hash(seed, mark, 6), y + 12 * hash(seed, mark, 7)], 0.8, INK);
  }
}

/** No icons and no grid: overlapping brush strokes in colours that drift, with shaded relief and darkened corners. */
export function painterly(seed: number) {
  const land = makeLand(seed);
  const { width, height } = land.picture;
  land.eachPixel((x, y) => land.blend(x, y, PAINTS[land.terrainAt(x, y)]));
  for (let dab = 0; dab < 45_000; dab++) {
    const [x, y] = [hash(seed, dab, 11) * width, hash(seed, dab, 12) * height];
    const terrain = land.terrainAt(x + 24 * (hash(seed, dab, 13) - 0.5), y + 24 * (hash(seed, dab, 14) - 0.5));
    const relief = terrain === "water" ? 0 : 1.5 * (land.heightAt(x - 6, y - 6) - land.heightAt(x + 6, y + 6));
    const light = 1 + relief + 2 * ROUGHNESS[terrain] * (hash(seed, dab, 15) - 0.5);
    const colour = PAINTS[terrain].map(
      (level, channel) => level * light + 12 * noise(seed + 50 + channel, x / (4 * CELL), y / (4 * CELL), 2),
    );
    const [angle, length] = [2 * noise(seed + 60, x / 150, y / 150), terrain === "forest-medium" ? 3 : 18];
    land.stroke(
      [x, y, x + length * Math.cos(angle), y + length * Math.sin(angle)],
      2 + 3 * hash(seed, dab, 16),
      colour,
      0.6,
    );
  }
  clutter(land, seed);
  land.eachPixel((x, y) => {
    land.blend(x, y, [60, 40, 20], 0.5 * ((x / width - 0.5) ** 2 + (y / height - 0.5) ** 2) + 0.06 * hash(seed, x, y));
  });
  return land;
}

// prettier-ignore
const ICONS = {
  water: [],
  swamp: [[-12, 6, 12, 6], [-6, 6, -9, -5], [0, 6, 0, -8], [6, 6, 9, -5]],
  "forest-medium": [[0, 14, 0, -14], [0, -14, -9, 0], [0, -14, 9, 0], [0, -5, -11, 9], [0, -5, 11, 9]],
  plains: [],
  desert: [[-14, 4, -4, 0], [4, 8, 14, 4]],
  hills: [[-14, 8, -6, -2], [-6, -2, 6, -2], [6, -2, 14, 8]],
  mountains: [[-16, 12, -3, -14], [-3, -14, 8, 12], [4, 2, 10, -6], [10, -6, 18, 12]],
};

/** A hex editor's export. Some terrains share a colour, and some have two. */
export function stamped(seed: number) {
  const land = makeLand(seed);
  land.cells.forEach(({ x, y }, index) => {
    const terrain = land.key[index];
    const shared = { hills: PAINTS.plains, swamp: PAINTS["forest-medium"] }[terrain] ?? PAINTS[terrain];
    const shade = ["water", "mountains"].includes(terrain) && hash(seed, index, 20) < 0.3 ? 1.5 : 1.2;
    land.stroke([x, y, x, y], 0.56 * CELL, INK);
    land.stroke(
      [x, y, x, y],
      0.54 * CELL,
      shared.map((level) => level * shade),
    );
    for (const [x0, y0, x1, y1] of ICONS[terrain]) land.stroke([x + x0, y + y0, x + x1, y + y1], 1, INK);
    if (hash(seed, index, 21) < 0.04) land.stroke([x + 4, y + 4, x + 10, y + 4], 6, [170, 40, 30]);
  });
  clutter(land, seed);
  land.eachPixel((x, y) => land.blend(x, y, [128, 128, 128], 0.06 * hash(seed, x, y)));
  return land;
}

/** One ink on stained paper, with symbols scattered regardless of the grid. Colour says nothing here. */
export function inked(seed: number) {
  const land = makeLand(seed);
  land.eachPixel((x, y) => {
    const stain = 14 * noise(seed + 70, x / 300, y / 300, 3) + 8 * hash(seed, x, y);
    land.blend(x, y, [222 + stain, 204 + stain, 164 + 1.4 * stain]);
  });
  const symbols = { ...ICONS, water: [[-22, 0, 22, 0]], desert: [[0, 0, 1, 0]] };
  const spacings = { water: 11, swamp: 24, "forest-medium": 15, desert: 8, hills: 26, mountains: 26 };
  for (const [terrain, spacing] of Object.entries(spacings)) {
    for (let row = 0; row * spacing < land.picture.height; row++) {
      for (let column = 0; column * spacing < land.picture.width; column++) {
        const [dx, dy, size] = [80, 81, 82].map((salt) => hash(seed + salt, column, row));
        const [x, y] = [(column + (row % 2) / 2 + 0.5 * dx) * spacing, (row + 0.5 * dy) * spacing];
        if (land.terrainAt(x, y) !== terrain) continue;
        const scale = (spacing / 32) * (0.8 + 0.4 * size);
        for (const line of symbols[terrain]) {
          land.stroke(
            line.map((length, index) => (index % 2 ? y : x) + scale * length),
            0.7,
            INK,
            0.85,
          );
        }
      }
    }
  }
  clutter(land, seed);
  return land;
}
