import type { Point } from "../grid/base-grid";
import { centreOf, PLACES, REGION_MAP, REGION_PIXELS, terrainAt } from "../sample-region";
import { camp, compass, frame, labels, PAPER } from "./lettering";
import { curve, HEXES_WITH_MARGIN, midpoint, noise, outline, roughen, wobble } from "./outlines";
import { INK, stamp, SYMBOL_DEFINITIONS } from "./symbols";

const WATER = "#8db7b8";

/** Washes of colour, from the bottom up. */
const WASHES: [colour: string, ...terrains: string[]][] = [
  ["#c0ae9a", "moor"],
  ["#cdbb82", "hills", "mountains", "impassable", "tundra"],
  ["#b3a68b", "mountains", "impassable", "tundra"],
  ["#e4e6df", "tundra", "impassable"],
  ["#b4c07c", "forest-sparse", "forest-medium", "forest-dense"],
  ["#8ea765", "forest-medium", "forest-dense"],
  ["#64844f", "forest-dense"],
  ["#9ba77c", "swamp"],
];

/** What grows on each terrain, and how many to a hex. */
const COVER: Record<string, { symbols: string[]; count: number; scale?: number }> = {
  plains: { symbols: ["grass"], count: 2 },
  water: { symbols: ["wave"], count: 0.45 },
  "forest-sparse": { symbols: ["oak"], count: 4 },
  "forest-medium": { symbols: ["oak", "oak", "pine"], count: 9, scale: 1.1 },
  "forest-dense": { symbols: ["pine"], count: 13, scale: 1.2 },
  hills: { symbols: ["hill"], count: 3 },
  mountains: { symbols: ["mountain"], count: 2, scale: 1.05 },
  impassable: { symbols: ["snowPeak"], count: 2, scale: 1.4 },
  swamp: { symbols: ["reeds"], count: 5 },
  moor: { symbols: ["heather"], count: 5 },
  tundra: { symbols: ["drift"], count: 4 },
};

/** Each kind of path as strokes, from the bottom up. */
const STROKES: Record<string, [colour: string, width: number, dashes?: string][]> = {
  river: [
    ["#456e76", 13],
    [WATER, 9.5],
  ],
  "poor-trail": [["#5b3f22", 3.5, "0 10"]],
  trail: [["#5b3f22", 3, "8 9"]],
  track: [["#7d5a30", 4.5, "18 8"]],
  road: [
    ["#6b4b28", 8.5],
    ["#d6ad6b", 5],
  ],
  highway: [
    [INK, 14],
    ["#efe7d4", 10],
    ["#a3977e", 4, "3 9"],
  ],
};

const COURSES = REGION_MAP.paths.map(({ kind, through }) => {
  const centres = through.map((at) => wobble(centreOf(at), 7));
  const end = centres.at(-1)!;
  if (end.x > REGION_PIXELS.width - 100) centres.push({ x: REGION_PIXELS.width, y: end.y - 20 });
  return { kind, points: roughen(centres, kind === "river" ? 17 : kind === "highway" ? 0 : 8) };
});

function paths(kinds: string[]): string {
  const draw = (kind: string) => {
    const data = COURSES.flatMap((course) => (course.kind === kind ? curve(course.points) : [])).join("");
    return STROKES[kind].map(
      ([colour, width, dashes = "none"]) =>
        `<path d="${data}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`,
    );
  };
  return kinds.flatMap(draw).join("");
}

function washes(): string {
  return WASHES.map(
    ([colour, ...terrains]) =>
      `<path d="${outline(terrains)}" fill="${colour}" stroke="${colour}" stroke-width="26" stroke-opacity=".4"/>`,
  ).join("");
}

/** A beach outside the shore, and shallows inside it. */
function waters(): string {
  const shore = (attributes: string) => `<use href="#shore" ${attributes}/>`;
  const shallows = [120, 74, 36].map((width) => shore(`stroke="${WATER}" stroke-opacity=".5" stroke-width="${width}"`));
  return `${shore(`fill="none" stroke="#eadcab" stroke-width="22"`)}${paths(["river"])}${shore(`fill="#6498a3"`)}
    <g clip-path="url(#sea)" fill="none">${shallows.join("")}${shore(`stroke="#bfdad2" stroke-width="13"`)}</g>
    ${shore(`fill="none" stroke="${INK}" stroke-width="2.4"`)}`;
}

function cover(): string {
  const waysides = COURSES.flatMap(({ points }) => points.flatMap((p, n) => [p, midpoint(p, points[n + 1] ?? p)]));
  const towns = PLACES.filter(({ symbol }) => symbol).map(({ at }) => centreOf(at));
  const near = (points: Point[], { x, y }: Point, pixels: number) =>
    points.some((point) => Math.hypot(point.x - x, point.y - y + 8) < pixels);

  const plants = HEXES_WITH_MARGIN.flatMap((at) => {
    const { symbols, count, scale = 1 } = COVER[terrainAt(at)];
    const centre = centreOf(at);
    // A sunflower's spiral spreads any number of points evenly over the hex.
    return Array.from({ length: Math.floor(count + noise(...at, 3) * 0.99) }, (_, n) => {
      const angle = n * 2.4 + noise(...at) * 7;
      const radius = (count < 1 ? 14 : 48) * Math.sqrt((n + 0.5) / Math.ceil(count));
      const symbol = symbols[Math.floor(noise(...at, n, 4) * symbols.length)];
      const size = scale * (0.85 + 0.3 * noise(...at, n, 5));
      return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) + 8, symbol, size };
    });
  });
  return plants
    .filter(({ x, y }) => x > -30 && y > 0 && x < REGION_PIXELS.width + 30 && y < REGION_PIXELS.height + 40)
    .filter((plant) => !near(waysides, plant, 21) && !near(towns, plant, 50))
    .sort((a, b) => a.y - b.y)
    .map(({ symbol, x, y, size }) => stamp(symbol, x, y, size))
    .join("");
}

function buildings(): string {
  return PLACES.map(({ at, symbol }) => (symbol ? stamp(symbol, centreOf(at).x, centreOf(at).y, 1.15) : "")).join("");
}

/** The sample region as an illustrated map. It uses no SVG filter: those are slow to draw without a graphics card. */
export function drawRegion(): string {
  const { width, height } = REGION_PIXELS;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"
    stroke-linecap="round" stroke-linejoin="round" text-anchor="middle"
    font-family="'Palatino Linotype', Palatino, Georgia, 'Liberation Serif', serif">
    <defs>${SYMBOL_DEFINITIONS}<path id="shore" d="${outline(["water"])}"/>
      <clipPath id="sea"><use href="#shore"/></clipPath></defs>
    <rect width="${width}" height="${height}" fill="${PAPER}"/>
    <rect width="${width}" height="${height}" fill="#c9cd8a" opacity=".6"/>
    ${washes()}${waters()}${cover()}
    ${paths(["poor-trail", "trail", "track", "road", "highway"])}${buildings()}
    ${stamp("ship", 110, 830, 1.1)}${compass(150, 1170)}${labels()}${camp()}${frame()}</svg>`;
}
