import { Refusal } from "../../engine/refusal";
import { MODULE_ID } from "../../foundry/module";
import { errorText, t } from "../../foundry/text/i18n";
import { type Check, Skipped } from "./check";
import { SCENE_CHECKS } from "./checks/scenes";
import { SYSTEM_CHECKS } from "./checks/system";
import { WINDOW_CHECKS } from "./checks/windows";
import { WORLD_CHECKS } from "./checks/world";
import { Scratch } from "./scratch";

const PATIENCE_SECONDS = 20;

const CHECKS: Record<string, Check> = { ...WORLD_CHECKS, ...WINDOW_CHECKS, ...SCENE_CHECKS, ...SYSTEM_CHECKS };

export interface Finding {
  id: string;
  title: string;
  verdict: "passed" | "failed" | "skipped";
  detail: string;
}

async function withinPatience(work: () => void | Promise<void>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(reject, PATIENCE_SECONDS * 1000, new Refusal("self-check-slow", { seconds: PATIENCE_SECONDS }));
  });
  try {
    await Promise.race([work(), overdue]);
  } finally {
    clearTimeout(timer);
  }
}

async function attempt(id: string, work: () => void | Promise<void>): Promise<Finding> {
  const title = t(`SelfCheck.Check.${id}`);
  try {
    await withinPatience(work);
    return { id, title, verdict: "passed", detail: "" };
  } catch (error) {
    return { id, title, verdict: error instanceof Skipped ? "skipped" : "failed", detail: errorText(error) };
  }
}

/** Each check starts from no scratch documents, so one failure does not cause the next. */
export async function* runChecks(): AsyncGenerator<Finding> {
  const scratch = new Scratch();
  const clear = (): Promise<Finding> => attempt("cleanUp", () => scratch.clear());
  for (const [id, check] of Object.entries(CHECKS)) {
    await clear();
    yield attempt(id, () => check(scratch));
  }
  yield clear();
}

/** It names no user, actor or world. */
export function reportOf(findings: readonly Finding[]): string {
  const others = game.modules.filter(({ active, id }) => active && id !== MODULE_ID);
  const heading = t("SelfCheck.Report", {
    version: game.modules.get(MODULE_ID).version,
    core: game.version,
    system: `${game.system.id} ${game.system.version}`,
    browser: navigator.userAgent,
    modules: others.map(({ id, version }) => `${id} ${version}`).join(", ") || "-",
  });
  const lines = findings.map(({ id, verdict, detail }) => `${verdict.padEnd(7)} ${id}${detail && `: ${detail}`}`);
  return [heading, "", ...lines].join("\n");
}
