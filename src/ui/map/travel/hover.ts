import type { Planner } from "../../../commands/route/planner";
import { prospecting } from "../../../commands/route/prospect";
import { Refusal } from "../../../engine/refusal";
import type { Point } from "../../../foundry/map/frame";
import { centreOf } from "../../../foundry/party-token/position";
import { errorText, t } from "../../../foundry/text/i18n";
import { notifyError } from "../../../foundry/text/notify";
import { Label } from "./label";
import { HOVER_COLOUR, RouteDrawing } from "./route-drawing";
import { captionOf, nameOfPoint } from "./words";

/** The work stops after this long, and goes on in the next frame. */
const FRAME_BUDGET_MS = 4;
const CELLS_PER_SLICE = 2000;

/** Shows the journey to wherever the pointer is. It does its work once a frame at most, and none within one cell. */
export class Hover {
  readonly drawing: RouteDrawing;
  readonly #label = new Label();
  #wanted: { planner: Planner; key: string; work: Iterator<void> } | undefined;
  #frame: number | undefined;

  constructor(scene: Scene) {
    this.drawing = new RouteDrawing(scene, HOVER_COLOUR, "overland-hover");
  }

  show(planner: Planner, waypoints: readonly Point[], pointer: Point): void {
    const { land } = planner.site;
    const { x, y } = land.status === "ready" ? land.frame.centreOf(land.frame.cellAt(pointer)) : pointer;
    const points = [...waypoints, { x, y }];
    const key = JSON.stringify(points);
    if (this.#wanted?.planner === planner && this.#wanted.key === key) return;
    this.#wanted = { planner, key, work: this.#draw(planner, points) };
    this.#schedule();
  }

  hide(): void {
    this.#wanted = undefined;
    this.drawing.clear();
    this.#label.hide();
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#label.remove();
  }

  #schedule(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      try {
        if (this.#wanted) this.#workOn(this.#wanted.work);
      } catch (error) {
        notifyError(error);
      }
    });
  }

  #workOn(work: Iterator<void>): void {
    const deadline = performance.now() + FRAME_BUDGET_MS;
    while (performance.now() < deadline) if (work.next().done) return;
    this.#schedule();
  }

  *#draw(planner: Planner, points: Point[]): Generator<void> {
    while (!planner.approach(points, CELLS_PER_SLICE)) yield;
    yield;
    const { survey, site } = planner;
    const party = centreOf(site.token);
    const point = points.at(-1) ?? party;
    const course = planner.courseTo(points);
    if (course instanceof Refusal) {
      const isHere = course.code === "unreachable-here";
      if (isHere) this.drawing.clear();
      else this.drawing.cross(point);
      const why = isHere ? { lines: [t("Route.PartyIsHere")], warning: "" } : { lines: [], warning: errorText(course) };
      this.#label.show({ title: nameOfPoint(survey, site, point), ...why }, point, party);
      return;
    }
    yield;
    const prospect = yield* prospecting(survey, site, course);
    yield;
    this.drawing.draw(prospect);
    this.#label.show(captionOf(survey, site, prospect), point, prospect.path.at(-2) ?? party);
  }
}
