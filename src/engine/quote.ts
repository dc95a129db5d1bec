import { difficultyOf } from "./journey/going";
import { newJourney, newOrder, type Order, type Turn } from "./journey/order";
import { newPlay, type Play } from "./journey/play";
import { nextDawnHours } from "./journey/sky";
import { newState } from "./journey/state";
import { playThrough, uneventfully } from "./journey/step";
import { readPlan } from "./plan";
import type { Plan, Quote, QuotedTurn } from "./public-types";

function totalMiles(parts: readonly { miles: number }[]): number {
  return parts.reduce((sum, { miles }) => sum + miles, 0);
}

function obey(play: Play, order: Order): void {
  play.journey = newJourney(order);
  play.events = [];
  playThrough(play, uneventfully);
}

function quoteTurn(play: Play, turn: Turn): QuotedTurn {
  obey(play, newOrder([[turn]]));
  const quoted: QuotedTurn = { miles: 0, navigationDC: 0, mustNavigate: false, forageDC: 0, saves: [] };
  for (const event of play.events) {
    if (event.type === "obstacle") throw event.refusal;
    if (event.type === "turn") Object.assign(quoted, difficultyOf(play, event), { miles: quoted.miles + event.miles });
    if (event.type === "saves" && (event.cause === "fast" || event.cause === "forced-march")) {
      quoted.saves.push({ cause: event.cause, dc: event.dc });
    }
  }
  return quoted;
}

/** Distances, DCs and the saves that fall due, with no dice and no darkness. */
export function quote(plan: Plan): Quote {
  const { setting, days } = readPlan(plan, null);
  const night = newOrder([], { campLast: true });
  const play = newPlay(setting, newState(nextDawnHours(setting.sky, 0)), newJourney(night));
  const quotedDays = days.map((day) => {
    const turns = day.map((turn) => quoteTurn(play, turn));
    obey(play, night);
    return { miles: totalMiles(turns), turns };
  });
  return { miles: totalMiles(quotedDays), days: quotedDays };
}
