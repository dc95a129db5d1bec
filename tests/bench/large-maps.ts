export const SIDE = 500;
const WORDS = ["plains", "hills", "forest", "swamp", "mountains", "water", "desert"];
const TERRAINS = WORDS.map((word) => word.replace("forest", "forest-medium"));

const range = Array.from({ length: SIDE }, (_, index) => index);
const padded = (number: number) => String(number).padStart(3, "0");
const hexes = range.flatMap((column) =>
  range.map((row) => ({
    column,
    row,
    kind: (column * 3 + row * row) % 7,
    name: row % 25 ? "" : `Place ${column} ${row}`,
  })),
);

const columnOfTiles = (column: number) =>
  `<tilerow>\n${hexes
    .slice(column * SIDE, (column + 1) * SIDE)
    .map(({ kind }) => `${kind}\t1\t0\t0\t0\tZ\n`)
    .join("")}</tilerow>`;

/** The same map of 250,000 hexes, as the text of each format. */
export const FILES = {
  "map.txt": () =>
    hexes
      .map(
        ({ column, row, kind, name }) => `${padded(column)}.${padded(row)} green ${WORDS[kind]} ${name && `"${name}"`}`,
      )
      .join("\n"),
  "map.csv": () =>
    `Hex,Terrain,Name\n${hexes.map(({ column, row, kind, name }) => `${padded(column)}${padded(row)},${WORDS[kind]},${name}`).join("\n")}`,
  "map.wxx": () =>
    `<map hexOrientation="COLUMNS"><terrainmap>${WORDS.flatMap((word, kind) => [word, kind]).join("\t")}</terrainmap>` +
    `<tiles>${range.map(columnOfTiles).join("")}</tiles></map>`,
  "map.json": () =>
    JSON.stringify({
      layout: "odd-q",
      hexMiles: 6,
      hexes: hexes.map(({ column, row, kind, name }) => ({
        at: [column, row],
        terrain: TERRAINS[kind],
        name: name || undefined,
      })),
      paths: [],
    }),
};
