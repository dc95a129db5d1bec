import { Refusal } from "../../engine/refusal";
import { t } from "../../foundry/text/i18n";
import type { Scratch } from "./scratch";

/** Tries one assumption, and throws if it does not hold. Its title is `SelfCheck.Check.<its key>`. */
export type Check = (scratch: Scratch) => void | Promise<void>;

/** Thrown by a check that this world gives no way to try. */
export class Skipped extends Error {
  constructor(reason: "NoCanvas" | "NoCharacter" | "NotInUse") {
    super(t(`SelfCheck.Skipped.${reason}`));
  }
}

/** Compares plain data. `what` is the Foundry member that was asked, for whoever reads the report. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  const [is, wanted] = [JSON.stringify(found ?? null), JSON.stringify(expected)];
  if (is !== wanted) throw new Refusal("self-check-mismatch", { what, found: is.slice(0, 200), expected: wanted });
}
