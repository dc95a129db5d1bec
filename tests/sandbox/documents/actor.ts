import { Document } from "../core/document";
import type { Data } from "../core/environment";
import { CONFIG, game } from "../core/globals";
import { sheetOf } from "../shell/sheets";
import { applyChange, type Change, changesOf } from "./active-effect";
import { directoryFields } from "./item";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

export class Actor extends Document {
  static override documentName = "Actor";
  static override embedded = { Item: "items", ActiveEffect: "effects" };
  static DEFAULT_ICON = DEFAULT_PORTRAIT;
  static override defaults = (): Data => ({
    ...directoryFields(),
    type: "",
    img: DEFAULT_PORTRAIT,
    system: {},
    prototypeToken: { actorLink: false, width: 1, height: 1, texture: { src: null } },
  });

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): Document | null {
    return this.parent;
  }
  get sheet(): Data {
    return sheetOf(this);
  }
  get itemTypes(): Record<string, Document[]> {
    const ofType = (wanted: string) => this.items.filter(({ type }: Data) => type === wanted);
    return Object.fromEntries(game.documentTypes.Item.map((type: string) => [type, ofType(type)]));
  }
  get appliedEffects(): Document[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }
  get temporaryEffects(): Document[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  *allApplicableEffects(): Generator<Document> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }: Data) => transfer);
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.prepareBaseData();
    const effects = this.appliedEffects;
    this.statuses = new Set(effects.flatMap(({ statuses }) => [...statuses]));
    for (const change of effects.flatMap(changesOf).sort((a, b) => a.priority - b.priority)) this._applyChange(change);
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  _applyChange(change: Change): void {
    applyChange(this, change);
  }
  prepareDerivedData(): void {}

  getRollData(): Data {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes?.contents ?? [], linked = false }: Data = {}): Document[] {
    if (this.token) return [this.token];
    const stands = (token: Data) => token.actorId === this.id && (token.actorLink || !linked);
    return [scenes].flat().flatMap((scene) => scene.tokens.filter(stands));
  }

  /** Only those on the scene in view. */
  getActiveTokens(linked = false, asDocuments = false): Data[] {
    const { canvas } = globalThis as Data;
    if (!canvas?.ready) return [];
    const tokens = this.getDependentTokens({ linked }).filter(({ parent }) => parent === canvas.scene);
    return asDocuments ? tokens : tokens.map(({ object }) => object);
  }

  async toggleStatusEffect(statusId: string, { active }: Data = {}): Promise<Document | boolean | undefined> {
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    const isSame = ({ id, statuses }: Data) => (effect.id ? id === effect.id : [...statuses].join() === statusId);
    const existing = this.effects.filter(isSame).map(({ id }: Data) => id);
    if (!existing.length) {
      if (active === false) return undefined;
      return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
    }
    if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
    return Boolean(active);
  }
}
