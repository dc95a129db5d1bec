/** A window's chrome and geometry. */
import type { Data } from "../core/environment";
import { label } from "../core/i18n";
import { elementOf, icon, markup, parse } from "./html";

export function buildFrame({ tag, classes, window: config }: Data, id: string): HTMLElement {
  const element = document.createElement(tag);
  Object.assign(element, { id, className: classes.join(" ") });
  if (!config.frame) return element;
  if (tag === "div") element.role = "dialog";
  const content = config.contentTag;
  const chrome = markup`
    <div class="window-header">
      <i class="window-icon" inert></i>
      <h1 class="window-title"></h1>
      <button type="button" class="header-control icon fa-solid fa-ellipsis-vertical" data-action="toggleControls"
        aria-label="Toggle controls" data-tooltip="Toggle controls"></button>
      <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close"
        aria-label="Close window" data-tooltip="Close window"></button>
    </div>
    <menu class="controls-dropdown"></menu>
    <${content} class="window-content ${config.contentClasses.join(" ")}"></${content}>
    ${config.resizable && markup`<div class="window-resize-handle"></div>`}`;
  element.append(parse(chrome.text));
  return element;
}

export function partsOfFrame(element: HTMLElement | null): Data {
  const find = (selector: string) => element?.querySelector(`:scope > ${selector}`) ?? undefined;
  return {
    header: find(".window-header"),
    title: find(".window-header > .window-title"),
    icon: find(".window-header > .window-icon"),
    close: find(".window-header > [data-action=close]"),
    controls: find(".window-header > [data-action=toggleControls]"),
    controlsDropdown: find(".controls-dropdown"),
    content: find(".window-content"),
    resize: find(".window-resize-handle"),
  };
}

export const headerControl = (control: Data): HTMLElement =>
  elementOf(markup`<li class="header-control"><button type="button" class="control" data-action="${control.action}">
    ${icon(control.icon)}<span>${label(control.label)}</span></button></li>`);

/** Sizes the element, then centres it or keeps it inside the viewport. */
export function place(element: HTMLElement, position: Data): Data {
  const pixels = (size: unknown) => (typeof size === "number" ? `${size}px` : "");
  const within = (wanted: number | undefined, room: number) => Math.max(0, Math.min(wanted ?? room / 2, room));
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const left = within(position.left, innerWidth - element.offsetWidth);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(left), top: pixels(top) });
  return { ...position, left, top };
}

/** Reports how far the pointer has been dragged from the handle, with the element's box at the start. */
export function onDrag(handle: HTMLElement, element: HTMLElement, move: (box: DOMRect, x: number, y: number) => void) {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || (start.target as Element).closest("button")) return;
    const box = element.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => move(box, clientX - start.clientX, clientY - start.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}
