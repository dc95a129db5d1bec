import { currentParty } from "../../../commands/draft";
import type { Survey } from "../../../commands/feature";
import { saveDrafts } from "../../../commands/parties";
import { bringPartyTo, dropCourse, editWay, hasCourse, takeCourse } from "../../../commands/route/edits";
import { Planner } from "../../../commands/route/planner";
import { type Prospect, prospectOf } from "../../../commands/route/prospect";
import { problemWith, surveyOf } from "../../../commands/survey";
import { isBusy } from "../../../commands/transaction";
import { Refusal } from "../../../engine/refusal";
import { contains, pictureOf, type Point } from "../../../foundry/map/frame";
import { lastEdit } from "../../../foundry/map/history";
import { partyName } from "../../../foundry/roster";
import { peekLedger } from "../../../foundry/store/ledger";
import { errorText, refusalText, t } from "../../../foundry/text/i18n";
import { notify, notifyError } from "../../../foundry/text/notify";
import { followWorld } from "../../dialog/follow-world";
import type { Board, Handlers, Pointer } from "../tool";
import { Hover } from "./hover";
import { type PanelView, RoutePanel } from "./panel";
import { endPicking } from "./picking";
import { RangeDrawing } from "./ranges";
import { markSize, RouteDrawing, TAKEN_COLOUR } from "./route-drawing";
import { captionOf } from "./words";

/** One window, so that it stays where the GM has put it. */
let sharedPanel: RoutePanel | undefined;

/** Point at a place to see the journey there, and click to take it. */
class RouteTool implements Handlers {
  readonly #board: Board;
  /** In the corner, clear of the chat, where the journey is told. */
  readonly #panel = (sharedPanel ??= new RoutePanel({ position: { left: 8, top: innerHeight - 256 } }));
  readonly #ranges: RangeDrawing;
  readonly #taken: RouteDrawing;
  readonly #hover: Hover;
  readonly #stops: (() => void)[];
  /** Undefined while the party is elsewhere, or cannot travel. */
  #planner: Planner | undefined;
  #prospect: Prospect | undefined;
  #view: PanelView | undefined;
  #canBringParty = false;
  /** The Shift-clicks so far, and where the party was when they began. */
  #waypoints: Point[] = [];
  #origin = "";
  #pointer: Pointer | undefined;
  #drawnSize = 0;
  #frame: number | undefined;

  constructor(board: Board) {
    const { sceneMap, container } = board;
    this.#board = board;
    this.#ranges = new RangeDrawing(sceneMap.scene);
    this.#taken = new RouteDrawing(sceneMap.scene, TAKEN_COLOUR, "overland-taken");
    this.#hover = new Hover(sceneMap.scene);
    container.addChild(this.#ranges.graphics, this.#taken.container, this.#hover.drawing.container);
    Hooks.on("canvasPan", this.#onPan);
    this.#stops = [followWorld(this.#refresh), sceneMap.listen(this.#refresh)];
    this.#refresh();
  }

  hover(pointer: Pointer | undefined): void {
    const onPicture = pointer && contains(pictureOf(this.#board.sceneMap.scene), pointer);
    this.#pointer = onPicture ? pointer : undefined;
    if (this.#planner && this.#pointer) this.#hover.show(this.#planner, this.#waypoints, this.#pointer);
    else this.#hover.hide();
  }

  async press(pointer: Pointer): Promise<void> {
    const { scene } = this.#board.sceneMap;
    if (isBusy() || !contains(pictureOf(scene), pointer)) return;
    if (this.#canBringParty) {
      this.#canBringParty = false;
      await bringPartyTo(scene, pointer).finally(this.#refresh);
    } else if (this.#planner) {
      const points = [...this.#waypoints, { x: pointer.x, y: pointer.y }];
      takeCourse(points);
      this.#waypoints = pointer.shiftKey ? points : [];
      this.hover(undefined);
      if (!pointer.shiftKey) endPicking();
    }
  }

  dismiss(): boolean {
    const hadWaypoints = this.#waypoints.length > 0;
    this.#waypoints = [];
    this.#refresh();
    return endPicking() || hadWaypoints;
  }

  /** Takes back the last waypoint. A journey is too much to lose to a stray key. */
  async undo(): Promise<void> {
    if (this.#waypoints.pop()) {
      if (this.#waypoints.length > 0) takeCourse(this.#waypoints);
      else editWay(dropCourse);
      return;
    }
    const edit = lastEdit(this.#board.sceneMap);
    if (edit) await edit.undo();
    else notify("info", t("Map.NothingToUndo"));
  }

  async stop(): Promise<void> {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    for (const stop of this.#stops) stop();
    Hooks.off("canvasPan", this.#onPan);
    this.#hover.stop();
    endPicking();
    await Promise.all([this.#panel.dismiss(), peekLedger() instanceof Refusal || saveDrafts()]);
  }

  readonly #onPan = (): void => {
    this.hover(undefined);
    if (markSize(this.#board.sceneMap.scene) !== this.#drawnSize) this.#drawTaken();
  };

  /** A burst of changes comes to one reading of the world. */
  readonly #refresh = (): void => {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#read().catch(notifyError);
    });
  };

  #problem(survey: Survey): string {
    const { status } = this.#board.sceneMap.state;
    if (status !== "ready" && status !== "gridless") return refusalText(`map-${status}`, {});
    const problem = problemWith(survey);
    return problem ? errorText(problem) : "";
  }

  #hint({ site, party }: Survey): string {
    const name = partyName(party.choices);
    if (this.#canBringParty)
      return t(`Route.Hint.${site ? "Elsewhere" : "NoToken"}`, { name, scene: site?.scene.name ?? "" });
    if (this.#waypoints.length > 0) return t("Route.Hint.Waypoints");
    return this.#planner && !this.#prospect ? t("Route.Hint.Point") : "";
  }

  async #read(): Promise<void> {
    // The travel dialog says what is wrong with the ledger, and painting works without it.
    if (peekLedger() instanceof Refusal) return;
    // The world is in flux while a command writes.
    if (!this.#view || !isBusy()) this.#view = this.#draw();
    await this.#panel.show(this.#view);
  }

  #draw(): PanelView {
    const { sceneMap } = this.#board;
    const survey = surveyOf(currentParty());
    const { state, sighting } = survey.party.progress;
    const problem = this.#problem(survey);
    const site = problem === "" && survey.site?.scene === sceneMap.scene ? survey.site : undefined;
    const origin = JSON.stringify([survey.party.id, sighting]);
    if (origin !== this.#origin || !hasCourse(state)) this.#waypoints = [];
    this.#origin = origin;
    this.#canBringParty = problem === "" && !site;
    this.#planner = site && new Planner(survey, site);
    this.#prospect = site && hasCourse(state) ? prospectOf(survey, site) : undefined;

    this.#ranges.show(this.#planner);
    if (this.#waypoints.length === 0) this.#planner?.prepare();
    this.#drawTaken();
    this.hover(this.#pointer);
    const caption = site && this.#prospect && captionOf(survey, site, this.#prospect);
    return { sceneMap, survey, problem, hint: this.#hint(survey), caption };
  }

  #drawTaken(): void {
    this.#drawnSize = markSize(this.#board.sceneMap.scene);
    if (this.#prospect) this.#taken.draw(this.#prospect);
    else this.#taken.clear();
  }
}

export function routeTool(board: Board): Handlers {
  return new RouteTool(board);
}
