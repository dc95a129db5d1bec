import { difficultyOf, goingFor } from "../journey/going";
import { emit, type Play } from "../journey/play";
import type { Answer, Roll } from "../journey/rolls";
import { type Outing, rehearsal, walk } from "../journey/walk";
import type { Ahead } from "../journey/way";
import { Refusal } from "../refusal";
import { TRACKLESS } from "../rules/ground";
import { EPSILON } from "../rules/units";
import { findWay, goAstray } from "./lost";
import { navigatorOf } from "./roles";
import { WATCH_HOURS } from "./setting";

/** By a d10's face: 1-4 one face left, 5-6 none, 7-10 one face right. */
const VEERS = [-1, -1, -1, -1, 0, 0, 1, 1, 1, 1];

function watchNow({ state }: Play): number {
  return Math.floor(state.day.marchedHours / WATCH_HOURS + EPSILON);
}

/** Spares the rehearsal where the ground underfoot needs no check, and lasts for longer than the outing. */
function staysOnSurePath(play: Play, { way, booking }: Outing): boolean {
  const ahead = play.state.lost ? null : way.ahead(play);
  if (!ahead || ahead instanceof Refusal) return false;
  const { mustNavigate, factor } = goingFor(play, ahead.ground, false);
  return !mustNavigate && ahead.miles > booking.miles * Math.max(factor, goingFor(play, ahead.ground, true).factor);
}

/** There is one check a watch at most. */
export function mayNavigate(play: Play): boolean {
  return play.setting.wilderness?.navigation === true && play.state.day.navigatedWatch !== watchNow(play);
}

/** Against the hardest pathless ground of this outing. */
function checkDue(play: Play, outing: Outing): { travellerId: string; dc: number } | null {
  const { setting, state } = play;
  const navigator = staysOnSurePath(play, outing) ? undefined : navigatorOf(setting);
  if (!navigator) return null;
  const { hours, stretches } = walk(rehearsal(play, state.lost), outing);
  if (!stretches.some(({ going }) => going.mustNavigate)) return null;
  return { travellerId: navigator.id, dc: difficultyOf(play, { pace: outing.pace, hours, stretches }).navigationDC };
}

export function navigationRolls(play: Play, outing: Outing): Roll[] {
  const check = checkDue(play, outing);
  if (!check) return [];
  const edge = play.setting.rules.paces[outing.pace]?.checks.survival;
  return [
    { kind: "test", test: "survival", activity: "navigate", ...check, edge, secret: true },
    { kind: "dice", count: 1, faces: VEERS.length },
  ];
}

/**
 * What those rolls do once the party sets foot where it must navigate. If it stops short of there they are dropped,
 * so that no roll is kept for later.
 */
export function navigate(play: Play, outing: Outing, [answer, veerDie]: readonly Answer[]): Outing["onPathless"] {
  const roll = play.asked.find((asked) => asked.kind === "test");
  if (!roll || !answer || !veerDie) return undefined;
  const check = { travellerId: roll.travellerId, dc: roll.dc };
  const watch = watchNow(play);
  return ({ ground }: Ahead) => {
    const { state } = play;
    const { total, passed } = answer;
    state.day.navigatedWatch = watch;
    emit(play, { type: "navigation", ...check, total, passed });
    const veer = VEERS[veerDie.total - 1] ?? 0;
    if (passed) findWay(play);
    else if (veer !== 0 || ground.path !== TRACKLESS) {
      emit(play, { type: "lost", ...check, total, veer, again: state.lost !== null });
      goAstray(play, outing.way, veer);
    }
  };
}
