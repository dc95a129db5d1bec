import { type Data, generation } from "../core/environment";
import { staticID } from "../core/utils";
import { SAMPLE_ACTORS } from "../samples/cast";
import { TOKEN_DISPLAY_MODES } from "./board/token";
import { DEFAULT_LEVEL_ID } from "./documents/scene";
import type { Point } from "./grid/base-grid";
import { CAMP } from "./region-art/lettering";
import regionPicture from "./region-art/region.svg?url&no-inline";
import { paintedRegion } from "./sample-painting";
import { centreOf, PARTY_STARTS_AT, REGION_GRID, REGION_NAME, REGION_PIXELS } from "./sample-region";

type Role = keyof typeof SAMPLE_ACTORS;
const TRAVELLERS: Role[] = ["dwarf", "ranger", "wizard", "cleric", "mule"];
const PADDING = 0.25;

function token(role: Role, { x, y }: Point, more: Data = {}): Data {
  const { id, name, img } = SAMPLE_ACTORS[role];
  const shown = { name, texture: { src: img }, displayName: TOKEN_DISPLAY_MODES.ALWAYS, disposition: 1 };
  return { _id: staticID(`token${role}`), actorId: id, actorLink: true, x, y, ...shown, ...more };
}

function background(src: string | null, color: string): Data {
  if (generation === 13) return { background: { src }, backgroundColor: color };
  return { levels: [{ _id: DEFAULT_LEVEL_ID, background: { src, color } }] };
}

function regionScene(): Data {
  const corner = REGION_GRID.calculateDimensions(REGION_PIXELS.width, REGION_PIXELS.height, PADDING);
  const { size, sizeX, sizeY, type, distance, units } = REGION_GRID;
  const centredOn = ({ x, y }: Point) => ({ x: corner.x + x - sizeX / 2, y: corner.y + y - sizeY / 2 });
  const seat = (index: number) => ({ x: CAMP.x + CAMP.width / 2 + (index - 2) * 132, y: CAMP.y + 134 });
  return {
    _id: staticID("sceneRegion"),
    name: REGION_NAME,
    active: true,
    ...REGION_PIXELS,
    padding: PADDING,
    grid: { type, size, distance, units, color: "#43331f", alpha: 0.2, thickness: 2 },
    ...background(regionPicture, "#1c1b20"),
    flags: { overland: { map: paintedRegion() } },
    tokens: [
      token("party", centredOn(centreOf(PARTY_STARTS_AT))),
      ...TRAVELLERS.map((role, index) => token(role, centredOn(seat(index)))),
    ],
  };
}

function battleScene(): Data {
  return {
    _id: staticID("sceneBattle"),
    name: "Roadside Ambush",
    width: 2000,
    height: 1400,
    grid: { type: 1, size: 100, distance: 5, units: "ft", thickness: 2 },
    ...background(null, "#76855a"),
    tokens: [
      ...TRAVELLERS.map((role, index) => token(role, { x: 1000 + index * 200, y: 1000 + (index % 2) * 100 })),
      token("horse", { x: 1300, y: 700 }, { actorLink: false, width: 2, height: 2 }),
    ],
  };
}

function gridlessScene(): Data {
  return {
    _id: staticID("sceneGridless"),
    name: "Uncharted Lands",
    width: 2000,
    height: 1400,
    grid: { type: 0, size: 100, distance: 6, units: "mi" },
    ...background(null, "#e3d6b3"),
  };
}

export const sampleScenes = (): Data[] => [regionScene(), battleScene(), gridlessScene()];
