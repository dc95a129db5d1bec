import * as v from "valibot";
import { judgeSheetRest } from "../engine/journey/sheet-rest";
import { Refusal } from "../engine/refusal";
import { currentSystem } from "../systems";
import type { RestVerdict } from "../systems/adapter";
import { hoursPerDay, toClockHours } from "./clock";
import { MODULE_ID } from "./module";
import { setting } from "./settings";
import { peekLedger } from "./store/ledger";
import type { Party } from "./store/party";
import { t } from "./text/i18n";
import { notify, notifyError } from "./text/notify";

/** An actor's last long rest from their sheet. It is on the actor because players cannot write the ledger. */
const RestMarkSchema = v.object({
  format: v.literal(1),
  restId: v.string(),
  night: v.picklist(["last", "coming"]),
  healedLevels: v.number(),
  worldSeconds: v.number(),
});

type RestMark = v.InferOutput<typeof RestMarkSchema>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Actor: { overland: { rest: RestMark } };
  }
}

function markSinceLastMarch(actor: Actor, party: Party): RestMark | null {
  const mark: unknown = actor.getFlag(MODULE_ID, "rest");
  return v.is(RestMarkSchema, mark) && mark.restId === party.progress.restId ? mark : null;
}

/** The levels healed by a rest from the sheet that was the party's coming night. undefined: there was none. */
export function sheetRestLevels(actor: Actor, party: Party): number | undefined {
  const mark = markSinceLastMarch(actor, party);
  if (mark?.night !== "coming") return undefined;
  // With no march to rest from, a rest belongs to the coming night only while the clock has not moved on.
  const belongs = party.progress.state.day.open || mark.worldSeconds === game.time.worldTime;
  return belongs ? mark.healedLevels : undefined;
}

function judge(actor: Actor): RestVerdict | null {
  const ledger = peekLedger();
  const isActor = ({ id }: { id: string }): boolean => id === actor.uuid;
  const parties = ledger instanceof Refusal ? [] : ledger.parties;
  const party = parties.find(({ progress }) => progress.state.members.some(isActor));
  const member = party?.progress.state.members.find(isActor);
  const sheet = currentSystem().read(actor);
  if (!party || !member || !sheet) return null;

  const worldSeconds = game.time.worldTime;
  const { night, mayHeal } = judgeSheetRest({
    state: party.progress.state,
    member,
    exhaustion: sheet.exhaustion,
    nowHours: toClockHours(worldSeconds - party.lagSeconds),
    hoursPerDay: hoursPerDay(),
    healsOnTheRoad: setting("healing"),
    restedSince: markSinceLastMarch(actor, party) !== null,
  });
  const reason = night === "last" ? "AlreadyCounted" : setting("healing") ? "ForcedMarch" : "NoHealing";
  const { restId } = party.progress;
  return {
    mayHeal,
    async record(healedLevels) {
      if (!mayHeal && sheet.exhaustion > 0) notify("info", t(`SheetRest.${reason}`, { name: actor.name }));
      await actor
        .setFlag(MODULE_ID, "rest", { format: 1, restId, night, healedLevels, worldSeconds })
        .catch(notifyError);
    },
  };
}

/** The system's rest runs on the client of whoever rests, so every client watches for it. */
export function watchSheetRests(): void {
  currentSystem().watchRests?.(judge);
}
