import type { Planner } from "../../../commands/route/planner";
import { prospectOf } from "../../../commands/route/prospect";
import { Refusal } from "../../../engine/refusal";
import type { Point } from "../../../foundry/map/frame";
import { centreOf } from "../../../foundry/party-token/position";
import { errorText, t } from "../../../foundry/text/i18n";
import { notifyError } from "../../../foundry/text/notify";
import { Label } from "./label";
import { HOVER_COLOUR, RouteDrawing } from "./route-drawing";
import { captionOf, nameOfPoint } from "./words";

/** A search stops after this long, and goes on in the next frame. */
const SEARCH_BUDGET_MS = 4;
const CELLS_PER_SLICE = 2000;

/** Shows the journey to wherever the pointer is. It does its work once a frame at most, and none within one cell. */
export class Hover {
  readonly drawing: RouteDrawing;
  readonly #label = new Label();
  #wanted: { planner: Planner; points: Point[]; key: string } | undefined;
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
    this.#wanted = { planner, points, key };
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
        if (this.#wanted) this.#work(this.#wanted.planner, this.#wanted.points);
      } catch (error) {
        notifyError(error);
      }
    });
  }

  #work(planner: Planner, points: Point[]): void {
    const deadline = performance.now() + SEARCH_BUDGET_MS;
    let isFound = false;
    while (!isFound && performance.now() < deadline) isFound = planner.approach(points, CELLS_PER_SLICE);
    if (isFound && performance.now() < deadline) this.#draw(planner, points);
    else this.#schedule();
  }

  #draw(planner: Planner, points: Point[]): void {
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
    const prospect = prospectOf(survey, site, course);
    this.drawing.draw(prospect);
    this.#label.show(captionOf(survey, site, prospect), point, prospect.path.at(-2) ?? party);
  }
}
