import { Collection } from "../core/collection";
import { Document } from "../core/document";
import type { Data } from "../core/environment";
import { game } from "../core/globals";
import { isConnected } from "../core/presence";
import { query } from "../core/socket";
import { violation } from "../core/strict";

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

/** The lowest role that has each permission by default. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  FILES_UPLOAD: USER_ROLES.ASSISTANT,
  JOURNAL_CREATE: USER_ROLES.TRUSTED,
  MESSAGE_WHISPER: USER_ROLES.PLAYER,
  QUERY_USER: USER_ROLES.PLAYER,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
};

export class User extends Document {
  static override documentName = "User";
  static override defaults = () => ({ name: "", role: USER_ROLES.PLAYER, character: null, color: "#888888" });

  viewedScene: string | null = null;

  get character(): Document | null {
    return game.actors?.get(this._source.character) ?? null;
  }
  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get active(): boolean {
    return isConnected(this.id);
  }
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }
  hasRole(role: keyof typeof USER_ROLES | number): boolean {
    return this.role >= (typeof role === "number" ? role : USER_ROLES[role]);
  }
  hasPermission(permission: string): boolean {
    return this.hasRole(PERMISSIONS[permission] ?? violation(`The permission ${permission} is not known.`));
  }
  can(permission: string): boolean {
    return this.hasPermission(permission);
  }
  override getUserLevel(user: Document = game.user): number {
    return user === this ? 3 : 0;
  }
  query(name: string, data: unknown, options?: Data): Promise<unknown> {
    return query(this, name, data, options);
  }
}

export class Users extends Collection<Document> {
  get activeGM(): Document | null {
    return this.find((user) => user.isGM && user.active) ?? null;
  }
  get players(): Document[] {
    return this.filter((user) => !user.isGM);
  }
}
