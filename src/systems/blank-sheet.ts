import type { Sheet } from "./adapter";
import { isDead } from "./statuses";

/** What can be said of an actor without knowing its game system. */
export function blankSheet(actor: Actor): Sheet {
  return {
    kind: "person",
    speedFeet: null,
    speedUnits: "ft",
    hindrances: [],
    flies: false,
    burdened: false,
    darkvision: false,
    exhaustion: 0,
    immune: false,
    cannotRecover: false,
    dead: isDead(actor),
    aptitudes: {},
  };
}
