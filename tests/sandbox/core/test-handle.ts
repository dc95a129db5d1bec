import { dice } from "./dice";
import type { Data } from "./environment";
import { catchUp, interceptor, resetWorld, traffic, type Write } from "./store";
import { fromUuidSync } from "./uuid";

type Fault = "fail" | "hang" | "hang-after";

/** By the index that the write will have in the log. */
const faults = new Map<number, Fault>();
const hangsAfter = new WeakSet<Write>();

function hang(): Promise<void> {
  sandbox.hung = true;
  return new Promise(() => {});
}

/** `globalThis.sandbox`: how tests watch and disturb this page. Foundry has nothing like it, and no module may use it. */
export const sandbox = {
  /** "loading", then "ready" once the `ready` hook has run and the dialog is open, or "failed". */
  state: "loading",
  dice,
  /** This page's writes, one for each round trip, with a summary such as "update Actor" or "update Setting core.time". */
  writes: [] as (Write & { summary: string })[],
  errors: [] as string[],
  notifications: [] as { type: string; message: string }[],
  hung: false,
  /** The n-th write from now (the next is 1) is rejected, and not stored. */
  failWrite(n: number): void {
    faults.set(sandbox.writes.length + n - 1, "fail");
  },
  /** The n-th write from now never answers, as when the page is reloaded just then. */
  hangWrite(n: number, { stored = false } = {}): void {
    faults.set(sandbox.writes.length + n - 1, stored ? "hang-after" : "hang");
  },
  /** Resolves when this page has no write under way and has seen all that the others have stored. */
  async idle(): Promise<void> {
    let seen;
    do {
      seen = sandbox.writes.length;
      await catchUp();
      await new Promise((resolve) => setTimeout(resolve));
    } while (traffic.inFlight > 0 || seen !== sandbox.writes.length);
  },
  resetWorld,
};

function summarize({ operations }: Write): string {
  const settingKey = ({ _id, key }: Data) => key ?? fromUuidSync(`Setting.${_id}`)?.key;
  const lines = operations.map(({ action, documentName, data }) =>
    [action, documentName, ...(documentName === "Setting" ? data.map(settingKey) : [])].join(" "),
  );
  return lines.join(", ");
}

export function installTestHandle(): void {
  Object.assign(globalThis, { sandbox });
  window.addEventListener("error", ({ message }) => sandbox.errors.push(message));
  window.addEventListener("unhandledrejection", ({ reason }) => sandbox.errors.push(String(reason)));

  interceptor.before = (write) => {
    const fault = faults.get(sandbox.writes.length);
    faults.delete(sandbox.writes.length);
    sandbox.writes.push({ ...write, summary: summarize(write) });
    if (fault === "fail") throw new Error("The server refused the write.");
    if (fault === "hang") return hang();
    if (fault === "hang-after") hangsAfter.add(write);
  };
  interceptor.after = (write) => (hangsAfter.has(write) ? hang() : undefined);
}
