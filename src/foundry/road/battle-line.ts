import { Refusal } from "../../engine/refusal";
import { FEET_PER_YARD } from "../../engine/road/ranks";
import { metresToFeet } from "../../engine/rules/units";
import { actorByUuid } from "../actors";
import { type Area, pictureOf, type Point } from "../map/frame";
import { patternFor } from "./line-tokens";
import type { Line, LineTokenChange } from "./schema";

/** A scene's units are free text. */
const FEET_PER_UNIT: readonly [RegExp, number][] = [
  [/^(ft|feet|foot|'|fu(ß|ss)|pieds?|pies?|piedi|pés?|фут\p{L}*)\.?$/iu, 1],
  [/^(yds?|yards?)\.?$/i, FEET_PER_YARD],
  [/^(m|m[eè]t(er|re|ro|ri)\p{L}*|м)\.?$/iu, metresToFeet(3) / 3],
];

function pixelsPerYard({ grid, name }: Scene): number {
  const feetPerUnit = FEET_PER_UNIT.find(([spelling]) => spelling.test(grid.units.trim()))?.[1];
  if (feetPerUnit === undefined) throw new Refusal("not-a-battle-scene", { name });
  return (grid.size * FEET_PER_YARD) / (grid.distance * feetPerUnit);
}

interface Stand {
  actor: Actor;
  yardsFromRear: number;
  /** The actor's token on the scene, if it has one. */
  token: TokenDocument | undefined;
  size: { width: number; height: number };
}

async function standsOn(scene: Scene, { marchers }: Line): Promise<Stand[]> {
  const free = new Set<TokenDocument>(scene.tokens);
  const stands: Stand[] = [];
  for (const { travellerId, yardsFromRear } of marchers) {
    const actor = actorByUuid(travellerId);
    if (!actor) continue;
    const likeIt = [...free].filter(({ actorId }) => actorId === actor.id);
    const token = likeIt.find((each) => each === actor.token) ?? likeIt[0];
    if (token) free.delete(token);
    const { width, height } = token ?? (await patternFor(actor));
    const size = { width: width * scene.grid.sizeX, height: height * scene.grid.sizeY };
    stands.push({ actor, yardsFromRear, token, size: token?.getSize() ?? size });
  }
  return stands.sort((a, b) => b.yardsFromRear - a.yardsFromRear);
}

/** The nearest whole-cell position, on a scene that has cells. */
function snapped({ grid }: Scene, box: Area): Area {
  if (grid.isGridless) return box;
  const half = { x: Math.min(box.width, grid.sizeX) / 2, y: Math.min(box.height, grid.sizeY) / 2 };
  const centre = grid.getCenterPoint({ x: box.x + half.x, y: box.y + half.y });
  return { ...box, x: centre.x - half.x, y: centre.y - half.y };
}

/** The boxes of neighbouring hexes overlap by up to a quarter. */
function overlaps(a: Area, b: Area): boolean {
  const meet = (start: "x" | "y", length: "width" | "height"): boolean =>
    Math.abs(a[start] + a[length] / 2 - b[start] - b[length] / 2) < 0.37 * (a[length] + b[length]);
  return meet("x", "width") && meet("y", "height");
}

export interface BattleLine {
  changes: LineTokenChange[];
  /** Some stand off the picture, where they are easily missed. */
  inPadding: boolean;
  /** Those for whom even the scene's padding has no room, with how much further back they really are. */
  stragglers: { name: string; yards: number }[];
}

/**
 * Lays a line along the middle of a scene's longer side, facing right or down. Those who would stand on each other
 * step aside. A line longer than the picture has its front at the picture's edge, and trails back into the padding.
 */
export async function battleLine(scene: Scene, line: Line): Promise<BattleLine> {
  const scale = pixelsPerYard(scene);
  const picture = pictureOf(scene);
  const wide = picture.width >= picture.height;
  const [along, length, across, breadth] = wide
    ? (["x", "width", "y", "height"] as const)
    : (["y", "height", "x", "width"] as const);
  const stands = await standsOn(scene, line);
  const frontYards = stands[0]?.yardsFromRear ?? 0;
  const room = picture[length] - Math.max(0, ...stands.map(({ size }) => size[length]));
  const start = { x: 0, y: 0, width: scene.grid.sizeX, height: scene.grid.sizeY };
  start[along] = picture[along] + Math.min(room, (room + frontYards * scale) / 2);
  start[across] = picture[across] + (picture[breadth] - scene.grid.size) / 2;
  const front = snapped(scene, start);

  const laid: BattleLine = { changes: [], inPadding: false, stragglers: [] };
  const taken: Area[] = [];
  for (const { actor, yardsFromRear, token, size } of stands) {
    const truePixels = front[along] - (frontYards - yardsFromRear) * scale;
    if (truePixels < 0) laid.stragglers.push({ name: actor.name, yards: -truePixels / scale });
    const inLane = (lane: number): Area => {
      const aside = Math.ceil(lane / 2) * (lane % 2 === 0 ? -1 : 1) * scene.grid.size;
      return snapped(scene, { ...front, ...size, [along]: Math.max(0, truePixels), [across]: front[across] + aside });
    };
    let lane = 0;
    while (taken.some((other) => overlaps(other, inLane(lane)))) lane++;
    const box = inLane(lane);
    taken.push(box);
    laid.inPadding ||= box[along] + box[length] / 2 < picture[along];
    const before: Point | null = token ? { x: token._source.x, y: token._source.y } : null;
    const ids = { sceneId: scene.id ?? "", tokenId: token?.id ?? foundry.utils.randomID(), actorUuid: actor.uuid };
    laid.changes.push({ kind: "line-token", ...ids, before, after: { x: Math.round(box.x), y: Math.round(box.y) } });
  }
  return laid;
}
