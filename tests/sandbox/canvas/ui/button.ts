import type { Data } from "../../core/environment";

export function iconButton(icon: string, attributes: Data, onClick: (event: MouseEvent) => unknown): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", onclick: onClick });
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) button.setAttribute(name, value);
  button.append(Object.assign(document.createElement("i"), { className: icon, ariaHidden: "true" }));
  return button;
}

/** Replaces an element's content, leaving the focus on the button of the same name. */
export function replaceButtons(root: HTMLElement, content: HTMLElement[]): void {
  const focused =
    root.contains(document.activeElement) && JSON.stringify((document.activeElement as HTMLElement).dataset);
  root.replaceChildren(...content);
  for (const button of root.querySelectorAll("button")) if (JSON.stringify(button.dataset) === focused) button.focus();
}
