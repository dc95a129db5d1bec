import { Container, type FederatedPointerEvent, Rectangle } from "pixi.js";
import type { Data } from "../../core/environment";
import { CONFIG, game } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { DEFAULT_PORTRAIT } from "../../documents/actor";
import { actionOf } from "../documents/movement";
import type { TokenDocument } from "../documents/token";
import type { Point } from "../grid/base-grid";
import { canvas } from "./canvas";
import { beginGesture, type GestureEvent } from "./input";
import { animate, requestRender } from "./renderer";
import { picture, PreciseText } from "./textures";

export const TOKEN_DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
const CONTROLLED_COLOUR = 0xff9829;
/** A picture, so that its edge is smooth even without antialiasing. */
const WHITE_DISC = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="white"/></svg>`;
/** Larger than Foundry's, so that an exhaustion level can be read with a whole region in view. */
const ICON_SHARE = 0.46;

export class Token extends Container {
  readonly document: TokenDocument;
  controlled = false;
  movementAnimationPromise: Promise<void> | null = null;
  #ghost: Container | undefined;
  /** Counts instant moves. Each abandons the walks that are under way or waiting. */
  #jumps = 0;
  /** What was last drawn. Most writes to an actor change none of it, and should cost no frame. */
  #looks = "";

  constructor(document: TokenDocument) {
    super();
    this.document = document;
    this.eventMode = "static";
    this.position.set(document._source.x, document._source.y);
    this.on("pointerdown", (event: FederatedPointerEvent) => {
      if (event.button !== 0 || !this.isOwner) return;
      event.stopPropagation();
      beginGesture(this, event);
    });
    this.refresh();
  }

  get id() {
    return this.document.id;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get w() {
    return this.document.getSize().width;
  }
  get h() {
    return this.document.getSize().height;
  }
  get center(): Point {
    return this.document._flatCenter({});
  }

  refresh() {
    const { name, hidden, displayName, texture } = this.document;
    const icons: string[] = this.actor?.temporaryEffects.map(({ img }: Data) => img) ?? [];
    const looks = [name, hidden, displayName, texture.src, this.w, this.h, this.controlled, this.isOwner, icons].join();
    if (looks === this.#looks) return this;
    this.#looks = looks;

    for (const child of this.removeChildren()) child.destroy({ children: true });
    Object.assign(this, { name, visible: this.isVisible, alpha: hidden ? 0.5 : 1 });
    this.cursor = this.isOwner ? "pointer" : "default";
    this.hitArea = new Rectangle(0, 0, this.w, this.h);
    this.addChild(this.#portrait());

    const side = Math.min(this.w, this.h);
    const iconSide = side * ICON_SHARE;
    icons.forEach((img, index) => {
      const [x, y] = [(this.w - side) / 2 + Math.floor(index / 2) * iconSide - 4, (index % 2) * iconSide - 4];
      this.addChild(Object.assign(picture(img, x, y, iconSide, iconSide), { name: img }));
    });

    if (displayName === TOKEN_DISPLAY_MODES.ALWAYS || this.controlled) {
      const style = PreciseText.getTextStyle({ fontSize: 22, strokeThickness: 4, lineJoin: "round" });
      const nameplate = this.addChild(new PreciseText(name, style));
      nameplate.anchor.set(0.5, 0);
      nameplate.position.set(this.w / 2, this.h - 2);
    }
    requestRender();
    return this;
  }

  #portrait(): Container {
    const side = Math.min(this.w, this.h) * 0.9;
    const centred = (url: string, pixels: number) =>
      picture(url, (this.w - pixels) / 2, (this.h - pixels) / 2, pixels, pixels);
    const portrait = new Container();
    const rim = portrait.addChild(centred(WHITE_DISC, side + (this.controlled ? 14 : 5)));
    rim.tint = this.controlled ? CONTROLLED_COLOUR : 0x1c1b20;
    portrait.addChild(centred(this.document.texture.src ?? DEFAULT_PORTRAIT, side));
    return portrait;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }
  release(): boolean {
    this.#setControlled(false);
    return true;
  }
  #setControlled(controlled: boolean) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this.refresh(), controlled);
  }

  _onUpdate(movement: Data | undefined, options: Data) {
    this.refresh();
    if (!movement) return;
    const { waypoints } = movement.passed;
    const instant = options.animate === false || waypoints.every((step: Data) => actionOf(step).teleport);
    if (instant) {
      this.#jumps++;
      this.movementAnimationPromise = null;
      return this.#show(movement.destination);
    }
    // Until the animation catches up, the document says where the token is seen, not where it is stored.
    this.#show(this.position);
    const jumps = this.#jumps;
    const done: Promise<void> = Promise.resolve(this.movementAnimationPromise)
      .then(() => this.#walk([movement.origin, ...waypoints], options.animation ?? {}, jumps))
      .then(() => void (this.movementAnimationPromise === done && (this.movementAnimationPromise = null)));
    this.movementAnimationPromise = done;
  }

  #walk(points: Point[], { duration, movementSpeed = CONFIG.Token.movement.defaultSpeed }: Data, jumps: number) {
    const lengths = points.slice(1).map(({ x, y }, n) => Math.hypot(x - points[n].x, y - points[n].y));
    const pixels = lengths.reduce((sum, length) => sum + length, 0);
    return animate(duration ?? (1000 * pixels) / this.scene!.grid.size / movementSpeed, (part) => {
      if (this.destroyed || jumps !== this.#jumps) return false;
      let [left, n] = [part * pixels, 0];
      while (n < lengths.length - 1 && left > lengths[n]) left -= lengths[n++];
      const [from, to, share] = [points[n], points[n + 1], left / (lengths[n] || 1)];
      this.#show(
        part === 1 ? points.at(-1)! : { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
      );
    });
  }

  #show({ x, y }: Point) {
    this.position.set(x, y);
    Object.assign(this.document, { x, y });
    Hooks.callAll("refreshToken", this, { refreshPosition: true });
  }

  override destroy(options?: { children: boolean }) {
    this.#ghost?.destroy({ children: true });
    this.document.reset();
    super.destroy(options);
  }

  _onClickLeft({ shiftKey }: GestureEvent) {
    if (shiftKey && this.controlled) this.release();
    else if (!this.controlled) this.control({ releaseOthers: !shiftKey });
  }
  _onClickLeft2() {
    this.actor?.sheet.render({ force: true });
  }
  _canDragLeftStart() {
    return !this.document.locked;
  }
  _onDragLeftStart() {
    this.#ghost = canvas.interface.addChild(Object.assign(this.#portrait(), { alpha: 0.6, zIndex: 1000 }));
  }
  _onDragLeftMove(event: GestureEvent) {
    this.#ghost!.position.copyFrom(this.#dropPosition(event));
  }
  _onDragLeftDrop(event: GestureEvent) {
    for (const token of new Set<Token>([this, ...canvas.tokens.controlled])) {
      const { x, y } = token.#dropPosition(event);
      if (x === token.document._source.x && y === token.document._source.y) continue;
      void token.document.move({ x, y, snapped: !event.shiftKey, explicit: true }, { method: "dragging" });
    }
  }
  _onDragLeftCancel() {
    this.#ghost?.destroy({ children: true });
    this.#ghost = undefined;
  }

  #dropPosition({ interactionData: { origin, destination }, shiftKey }: GestureEvent): Point {
    const { _source: stored } = this.document;
    const free = { x: stored.x + destination.x - origin.x, y: stored.y + destination.y - origin.y };
    const { x, y } = shiftKey ? free : this.document.getSnappedPosition(free);
    return { x: Math.round(x), y: Math.round(y) };
  }
}
