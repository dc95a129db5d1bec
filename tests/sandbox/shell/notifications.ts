import { elementOf, Markup, markup } from "../apps/html";
import type { Data } from "../core/environment";
import { i18n } from "../core/i18n";
import { cleanHTML } from "../core/sanitize";
import { knownKeys, strict } from "../core/strict";
import { sandbox } from "../core/test-handle";
import { escapeHTML } from "../core/utils";

const LIFETIME_MS = 5000;
const OPTION_KEYS = ["permanent", "progress", "localize", "console", "escape", "clean", "format"];

export const notificationList = elementOf(markup`<div id="notifications" role="status"></div>`);
let lastId = 0;

/** A message is HTML, as in Foundry: a name with markup in it must be escaped, or passed in `format`. */
function htmlOf(message: string, { localize, format, escape = true }: Data): Markup {
  const escaped = Object.entries(format ?? {}).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  if (format) return new Markup(cleanHTML(i18n.format(message, Object.fromEntries(escaped))));
  return new Markup(cleanHTML(localize ? i18n.localize(message) : message));
}

function notify(given: string | Error, type = "info", options: Data = {}): Data {
  knownKeys("A notification", options, OPTION_KEYS);
  const html = htmlOf(given instanceof Error ? given.message : String(given), options);
  const element = elementOf(markup`<div class="notification ${type}"><p>${html}</p></div>`);
  const notification = {
    id: ++lastId,
    type,
    element,
    message: element.textContent,
    remove: () => element.remove(),
    update({ message, pct, ...more }: Data) {
      if (message) element.innerHTML = markup`<p>${htmlOf(message, more)}</p>`.text;
      if (pct >= 1) element.remove();
    },
  };
  element.onclick = notification.remove;
  if (!options.permanent && !options.progress) setTimeout(notification.remove, LIFETIME_MS);
  notificationList.append(element);
  sandbox.notifications.push({ type, message: notification.message });
  return notification;
}

const ofType = (type: string) => (message: string | Error, options?: Data) => notify(message, type, options);

export const notifications = strict("ui.notifications", {
  notify,
  info: ofType("info"),
  warn: ofType("warning"),
  error: ofType("error"),
  success: ofType("success"),
  remove: (notification: Data) => notification.remove(),
  clear: () => notificationList.replaceChildren(),
});
