import { Document, OWNERSHIP } from "../../core/document";
import { type Data, generation } from "../../core/environment";
import { game } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { only, surface } from "../../core/strict";
import { actorOfToken } from "../../core/token-actor";
import { canvas } from "../board/canvas";
import type { Point } from "../grid/base-grid";
import * as moves from "./movement";
import { DEFAULT_LEVEL_ID } from "./scene";

export class TokenDocument extends Document {
  static override documentName = "Token";

  static override defaults() {
    return {
      ...{ name: "", displayName: 0, actorId: null, actorLink: false, delta: {}, texture: { src: null } },
      ...{ x: 0, y: 0, elevation: 0, width: 1, height: 1, shape: 4, rotation: 0, sort: 0, alpha: 1 },
      ...{ hidden: false, locked: false, disposition: -1, movementAction: null },
      ...only(14, { level: DEFAULT_LEVEL_ID, depth: 1 }),
    };
  }

  static override cleanData(data: Data) {
    for (const axis of ["x", "y"].filter((key) => key in data)) {
      if (!Number.isFinite(data[axis])) throw new Error(`Token ${axis}: must be a finite number.`);
      data[axis] = Math.round(data[axis]);
    }
    return data;
  }

  /** The latest move, with its `state`. */
  movement: Data = { id: "", state: "completed", destination: moves.positionOf(this._source) };

  get actor() {
    return actorOfToken(this);
  }
  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get movementAction(): string {
    return this._source.movementAction ?? "walk";
  }
  /** What is drawn for it, while its scene is in view. */
  get object() {
    return (this.parent?.isView && canvas.tokens.get(this.id)) || null;
  }
  get regions() {
    return new Set(this.parent!.regions.filter((region: Document) => this.testInsideRegion(region)));
  }

  override getUserLevel(user: Document = game.user): number {
    return this.baseActor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  testInsideRegion(region: Document, position: Data = this._source): boolean {
    if (generation === 14 && !region.includedInLevel(this.level)) return false;
    return region.testPoint(this.getCenterPoint(position));
  }

  getSize(data: Data = {}) {
    const { grid } = this.parent!;
    let { width = this.width, height = this.height } = data;
    // Neighbouring lines of hexes overlap by a quarter.
    if (grid.isHexagonal && grid.columns && width > 1) width = 0.75 * width + 0.25;
    if (grid.isHexagonal && !grid.columns && height > 1) height = 0.75 * height + 0.25;
    return { width: width * grid.sizeX, height: height * grid.sizeY };
  }

  /** With no argument, this follows the animation. The stored position is in `_source`. */
  getCenterPoint(data: Data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition(data: Data = {}) {
    const { grid } = this.parent!;
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    if (grid.isGridless) return { x, y, elevation };
    const nearestLine = (pixels: number) => Math.round(pixels / grid.size) * grid.size;
    if (grid.isSquare) return { x: nearestLine(x), y: nearestLine(y), elevation };
    const center = grid.getCenterPoint(this._flatCenter(data));
    const { width, height } = this.getSize(data);
    return { x: center.x - width / 2, y: center.y - height / 2, elevation };
  }

  _flatCenter(data: Data): Point {
    const { x, y } = this.getCenterPoint(data);
    return { x, y };
  }
  _positionCenteredOn({ x, y }: Point): Point {
    const { width, height } = this.getSize();
    return { x: Math.round(x - width / 2), y: Math.round(y - height / 2) };
  }

  getCompleteMovementPath(waypoints: Data[]): Data[] {
    return moves.withCellsBetween(this, moves.completeWaypoints(this, waypoints));
  }
  measureMovementPath(waypoints: Data[], options?: Data) {
    return moves.measure(this, waypoints, options);
  }

  /** v13 resolves at the first checkpoint, true if the token moved. v14 resolves at the end, true if it arrived. */
  async move(waypoints: Data | Data[], options: Data = {}): Promise<boolean> {
    const { method, autoRotate, showRuler, constrainOptions, ...updateOptions } = options;
    const given = moves.completeWaypoints(this, [waypoints].flat());
    const wanted = moves.withCellsBetween(this, [this._source, ...given]).slice(1);
    const path = moves.constrain(this, wanted, constrainOptions);
    const settings = { method, autoRotate, showRuler, constrainOptions, constrained: path.length < wanted.length };

    const toNextCheckpoint = async (steps: Data[], chain: string[]) => {
      const movement = moves.describeMovement(this, steps, { ...settings, chain });
      const operation = { ...updateOptions, diff: false, _movement: { [this.id]: movement } };
      return (await this.update(movement.destination, operation)) ? movement : null;
    };
    const toTheEnd = async (movement: Data | null): Promise<boolean> => {
      if (!movement?.pending.waypoints.length) return movement !== null && !settings.constrained;
      await this.object?.movementAnimationPromise;
      if (this.movement.id !== movement.id || this.movement.state === "stopped") return false;
      return toTheEnd(await toNextCheckpoint(movement.pending.waypoints, [...movement.chain, movement.id]));
    };

    const first = path.length ? await toNextCheckpoint(path, []) : null;
    if (generation === 14) return toTheEnd(first);
    toTheEnd(first).catch(surface);
    return first !== null;
  }

  stopMovement(): boolean {
    if (this.movement.state === "pending") {
      if (!this.movement.user.isSelf) throw new Error("Only the User that initiated the movement can stop it.");
      this.movement.state = "stopped";
      Hooks.callAll("stopToken", this);
    }
    return this.movement.state === "stopped";
  }

  /** Any update of the position is a move, whether or not it came from `move`. */
  override _preUpdate(changes: Data, options: Data) {
    const shifted = moves.POSITION_FIELDS.some((key) => key in changes && changes[key] !== this._source[key]);
    if (shifted && !options._movement?.[this.id]) {
      const target = TokenDocument.cleanData(moves.positionOf({ ...this._source, ...changes }));
      const path = moves.withCellsBetween(this, [this._source, ...moves.completeWaypoints(this, [target])]).slice(1);
      options._movement = { ...options._movement, [this.id]: moves.describeMovement(this, path) };
    }
    const movement = options._movement?.[this.id];
    return !movement || options.noHook || Hooks.call("preMoveToken", this, structuredClone(movement), options);
  }

  override _onCreate() {
    if (this.parent!.isView) canvas.tokens._add(this);
  }

  override _onUpdate(_changed: Data, options: Data, userId: string) {
    const movement = options._movement?.[this.id];
    this.object?._onUpdate(movement, options);
    if (!movement) return;
    const user = game.users.get(userId);
    this.movement = { ...movement, user, state: movement.pending.waypoints.length ? "pending" : "completed" };
    queueMicrotask(() => Hooks.callAll("moveToken", this, movement, options, user));
  }

  override _onDelete() {
    this.object?.destroy({ children: true });
  }
}

/** `Actor#getTokenDocument`: an unsaved token, made from the actor's prototype. */
export async function getTokenDocument(this: Document, data: Data = {}, options: Data = {}) {
  const known = Object.entries(this._source.prototypeToken ?? {}).filter(([key]) => key in TokenDocument.defaults());
  const source = { name: this.name, texture: { src: this.img }, ...Object.fromEntries(known), actorId: this.id };
  return new TokenDocument.implementation({ ...source, ...data }, options);
}
