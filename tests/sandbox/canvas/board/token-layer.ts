import type { Data } from "../../core/environment";
import { CONFIG, game } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { fromUuid } from "../../core/uuid";
import type { TokenDocument } from "../documents/token";
import { canvas } from "./canvas";
import { InteractionLayer } from "./layers";
import type { Token } from "./token";

export class TokenLayer extends InteractionLayer {
  static override get layerOptions() {
    return { ...super.layerOptions, name: "tokens", zIndex: 200 };
  }

  constructor() {
    super();
    const refresh = (written: Data) => {
      const actorId = written.documentName === "Actor" ? written.id : written.parent.id;
      for (const token of this.placeables) if (token.document.actorId === actorId) token.refresh();
    };
    for (const action of ["create", "update", "delete"]) {
      for (const name of ["Actor", "ActiveEffect", "Item"]) {
        Hooks.on(action + name, (written) => (name === "Actor" || written.parent) && refresh(written));
      }
    }
  }

  get placeables(): Token[] {
    return [...this.children] as Token[];
  }
  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }
  get(id: string) {
    return this.placeables.find((token) => token.id === id);
  }
  releaseAll(): number {
    return this.controlled.map((token) => token.release()).length;
  }

  _add(document: TokenDocument) {
    if (!this.get(document.id)) this.addChild(new CONFIG.Token.objectClass(document));
  }

  override async _draw() {
    await super._draw();
    for (const document of canvas.scene.tokens) this._add(document);
  }
  override _deactivate() {
    this.releaseAll();
  }
  override _onClickLeft() {
    this.releaseAll();
  }
  override _onDismissKey() {
    return this.releaseAll() > 0;
  }
  override _onDeleteKey() {
    if (!game.user.isGM || !this.controlled.length) return false;
    const ids = this.controlled.map(({ id }) => id);
    void canvas.scene.deleteEmbeddedDocuments("Token", ids);
    return true;
  }

  async _onDropActorData({ uuid, x, y }: Data) {
    const token = await (await fromUuid(uuid))!.getTokenDocument({}, { parent: canvas.scene });
    token.updateSource(token.getSnappedPosition(token._positionCenteredOn({ x, y })));
    return canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  }
}
