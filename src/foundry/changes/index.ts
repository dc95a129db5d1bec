import * as v from "valibot";
import { lineToken, log } from "../road/changes";
import { LineTokenChangeSchema, LogChangeSchema } from "../road/schema";
import {
  draw,
  DrawChangeSchema,
  reveal,
  RevealChangeSchema,
  supplies,
  SuppliesChangeSchema,
} from "../wilderness/changes";
import { card, CardChangeSchema, cardEdit, CardEditSchema } from "./cards";
import { clock, ClockChangeSchema } from "./clock";
import type { ChangeKind } from "./kind";
import { death, DeathChangeSchema, exhaustion, ExhaustionChangeSchema, longRest, LongRestChangeSchema } from "./sheets";
import { fog, FogChangeSchema, token, TokenChangeSchema } from "./token";

export const ChangeSchema = v.variant("kind", [
  ExhaustionChangeSchema,
  DeathChangeSchema,
  LongRestChangeSchema,
  TokenChangeSchema,
  FogChangeSchema,
  SuppliesChangeSchema,
  RevealChangeSchema,
  DrawChangeSchema,
  LineTokenChangeSchema,
  LogChangeSchema,
  ClockChangeSchema,
  CardChangeSchema,
  CardEditSchema,
]);

export type Change = v.InferOutput<typeof ChangeSchema>;
type Changes = { [Each in Change as Each["kind"]]: Each };

/** In the order of applying. Cards come last, so that they never tell of what has not happened. */
const KINDS: { [Kind in keyof Changes]: ChangeKind<Changes[Kind]> } = {
  exhaustion,
  death,
  "long-rest": longRest,
  token,
  fog,
  supplies,
  reveal,
  draw,
  "line-token": lineToken,
  clock,
  log,
  card,
  "card-edit": cardEdit,
};

interface Batch {
  apply(): Promise<string[]>;
  revert(): Promise<string[]>;
  compact(): Change[];
}

function batchOf<Kind extends keyof Changes>(name: Kind, changes: Changes[Kind][]): Batch {
  const kind = KINDS[name];
  return {
    apply: () => kind.apply(changes),
    revert: () => kind.revert(changes),
    compact: () => kind.compact?.(changes) ?? changes,
  };
}

function batches(changes: readonly Change[]): Batch[] {
  return Object.keys(KINDS).flatMap((name) => {
    const own = changes.filter(({ kind }) => kind === name);
    return own[0] ? batchOf(own[0].kind, own) : [];
  });
}

/** Makes or takes back whichever of the changes still need it. Gives remarks on what was left alone. */
export async function runChanges(direction: "apply" | "revert", changes: readonly Change[]): Promise<string[]> {
  const remarks: string[] = [];
  const ordered = direction === "apply" ? batches(changes) : batches(changes).reverse();
  for (const batch of ordered) remarks.push(...(await batch[direction]()));
  return remarks;
}

export function compactChanges(changes: readonly Change[]): Change[] {
  return batches(changes).flatMap((batch) => batch.compact());
}
