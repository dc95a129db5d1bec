import { Refusal } from "../../engine/refusal";
import { errorText } from "./i18n";

/** Notifications are HTML, and ours carry users' names. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

export function notifyError(error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
  notify("error", errorText(error));
}
