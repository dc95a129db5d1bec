import { escapeHTML } from "../core/utils";

/** Text that is already HTML. */
export class Markup {
  constructor(readonly text: string) {}
}

function markupOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(markupOf).join("");
  if (value instanceof Markup) return value.text;
  return value === false || value === null || value === undefined ? "" : escapeHTML(value);
}

/** A template tag that escapes its values, joins arrays, and leaves out false and null. */
export const markup = (strings: TemplateStringsArray, ...values: unknown[]): Markup =>
  new Markup(String.raw({ raw: strings }, ...values.map(markupOf)));

export function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.adoptNode(template.content);
}

export const elementOf = ({ text }: Markup): HTMLElement => parse(text).firstElementChild as HTMLElement;

export const icon = (classes?: string): Markup => markup`${classes && markup`<i class="${classes}" inert></i>`}`;

export const options = (choices: Record<string, string>, selected: unknown): Markup[] =>
  Object.entries(choices).map(
    ([value, text]) => markup`<option value="${value}" ${value === String(selected) && "selected"}>${text}</option>`,
  );
