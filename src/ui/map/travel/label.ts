import type { Point } from "../../../foundry/map/frame";
import type { Caption } from "./words";

const GAP_PIXELS = 26;

function line(className: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className, textContent });
}

/** The words beside the pointer. They are HTML, so that they stay sharp and one size at any zoom. */
export class Label {
  readonly #element = Object.assign(line("overland overland-route-label", ""), { hidden: true, role: "status" });

  constructor() {
    document.body.append(this.#element);
  }

  /** Goes on the side of `point` that is away from `avoiding`, where there is room. */
  show({ title, lines, warning }: Caption, point: Point, avoiding: Point): void {
    const element = this.#element;
    const rows = [line("title", title), ...lines.map((text) => line("", text)), line("warning", warning)];
    element.replaceChildren(...rows.filter((row) => row.textContent !== ""));
    element.hidden = false;
    const { x, y } = canvas.clientCoordinatesFromCanvas(point);
    const place = (at: number, size: number, room: number, after: boolean): string => {
      const [ahead, behind] = [at + GAP_PIXELS, at - GAP_PIXELS - size];
      return `${(after ? ahead + size <= room : behind < 0) ? ahead : behind}px`;
    };
    const { offsetWidth, offsetHeight } = element;
    element.style.left = place(x, offsetWidth, innerWidth, point.x >= avoiding.x);
    element.style.top = place(y, offsetHeight, innerHeight, point.y >= avoiding.y);
  }

  hide(): void {
    this.#element.hidden = true;
  }

  remove(): void {
    this.#element.remove();
  }
}
