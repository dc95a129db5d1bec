import { Collection } from "./collection";
import { type Data, generation, systemId } from "./environment";
import { CONFIG, game } from "./globals";
import * as objects from "./objects";
import { createOperation, deleteOperation, submit, updateOperation } from "./operations";
import { preparation } from "./registry";
import { knownKeys, strictClass, violation } from "./strict";
import { randomID } from "./utils";
import { collectionOf } from "./uuid";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

function checkFlagScope(scope: string): void {
  if (["core", "world", systemId].includes(scope) || game.modules.get(scope)?.active) return;
  violation(`Flag scope "${scope}" is not valid or not currently active.`);
}

/**
 * The base of every document. Its constructor prepares the data, so a subclass must `declare` what preparation sets,
 * and cannot use its own private members there.
 */
export class Document {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  [field: string]: any;

  static documentName = "";
  /** The field that holds each kind of embedded document: `{ Token: "tokens" }`. */
  static embedded: Record<string, string> = {};
  /** Every field but `_id`, `flags`, `_stats` and the embedded ones, with its initial value. Others are refused. */
  static defaults(): Data {
    return {};
  }
  /** Coerces or refuses the data of a creation or an update, in place, before it is sent. */
  static cleanData(data: Data): Data {
    return data;
  }

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static #blank(documentClass: typeof Document): Data {
    const embedded = Object.values(documentClass.embedded).map((field) => [field, []]);
    return { _id: null, flags: {}, _stats: {}, ...documentClass.defaults(), ...Object.fromEntries(embedded) };
  }

  static _checkFields(data: Data): void {
    const fields = Object.keys(data).map((key) => [key.replace(/^[-=]=/, "")]);
    knownKeys(this.documentName, Object.fromEntries(fields), [...Object.keys(Document.#blank(this)), "_key"]);
  }

  /** Complete source data: defaults filled in, and an id on every embedded document. */
  static _completeSource(data: Data): Data {
    const given = objects.duplicate(objects.expandObject(data instanceof Document ? data.toObject() : data));
    this._checkFields(given);
    delete given._key;
    const source = this.cleanData(objects.merge(Document.#blank(this), given));
    for (const [name, field] of Object.entries(this.embedded)) {
      const complete = (child: Data) => CONFIG[name].documentClass._completeSource(child);
      source[field] = source[field].map((child: Data) => ({ ...complete(child), _id: child._id ?? randomID() }));
    }
    return source;
  }

  static createDocuments(data: Data[] = [], options: Data = {}): Promise<Document[]> {
    return submit(createOperation(this.implementation, data, options));
  }
  static updateDocuments(updates: Data[] = [], options: Data = {}): Promise<Document[]> {
    return submit(updateOperation(this.implementation, updates, options));
  }
  static deleteDocuments(ids: string[] = [], options: Data = {}): Promise<Document[]> {
    return submit(deleteOperation(this.implementation, ids, options));
  }
  static async create(data: Data | Data[], options: Data = {}) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  readonly parent: Document | null;
  readonly collections: Record<string, Collection<Document>> = {};
  /** Open windows that show this document, by id. They render again after each write. */
  readonly apps: Record<string, Data> = {};
  readonly pack = null;
  _source: Data = {};
  /** Counts changes to the source. */
  _revision = 0;

  constructor(data: Data = {}, { parent = null }: { parent?: Document | null } = {}) {
    this.parent = parent;
    this._replaceSource(new.target._completeSource(data));
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get id(): string {
    return this._source._id;
  }
  get uuid(): string {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get collection() {
    return collectionOf(this.documentName, this.parent);
  }

  /** Takes new source data, keeping the embedded documents whose ids remain. */
  _replaceSource(source: Data): void {
    this._source = source;
    for (const [name, field] of Object.entries((this.constructor as typeof Document).embedded)) {
      const collection = (this[field] = this.collections[field] ??= new Collection());
      const before = new Map(collection.entries());
      collection.clear();
      source[field] = source[field].map((data: Data) => {
        const child = before.get(data._id) ?? new CONFIG[name].documentClass(data, { parent: this });
        if (before.has(data._id) && child._source !== data) child._replaceSource(data);
        collection.set(child.id, child);
        return child._source;
      });
    }
    this.reset();
  }

  /** Merges expanded, encoded changes into the source. Embedded documents in them are matched by id. */
  _applyChanges(changes: Data, { recursive = true }: Data = {}): void {
    const own = { ...changes };
    for (const field of Object.keys(this.collections).filter((field) => field in changes)) {
      delete own[field];
      for (const child of changes[field]) {
        const existing = this.collections[field].get(child._id);
        if (existing) existing._applyChanges(child);
        else this._source[field].push(child);
      }
    }
    this._replaceSource(objects.merge(this._source, own, { recursive }));
  }

  /** Changes the source on this client alone, as a `preCreate` hook does. */
  updateSource(changes: Data = {}): Data {
    const encoded = objects.duplicate(objects.encodeOperators(objects.expandObject(changes)));
    (this.constructor as typeof Document)._checkFields(encoded);
    const diff = objects.diffObject(this._source, (this.constructor as typeof Document).cleanData(encoded));
    this._applyChanges(diff);
    return diff;
  }

  /** Copies each source field onto the document, unless the class has a getter of that name, and prepares it. */
  reset(): void {
    this._revision++;
    for (const [field, value] of Object.entries(this._source)) {
      if (!(field in this.collections) && !(field in this.constructor.prototype))
        this[field] = objects.deepClone(value);
    }
    if (preparation.enabled) this.prepareData();
  }

  prepareData(): void {}

  /** On the writing client, before its hook. False vetoes. */
  _preCreate(...args: [data: Data, options: Data, user: Document]): unknown;
  _preCreate() {}
  _preUpdate(...args: [changes: Data, options: Data, user: Document]): unknown;
  _preUpdate() {}
  _preDelete(...args: [options: Data, user: Document]): unknown;
  _preDelete() {}
  /** On every client, before its hook. */
  _onCreate(...args: [data: Data, options: Data, userId: string]): void;
  _onCreate() {}
  _onUpdate(...args: [changed: Data, options: Data, userId: string]): void;
  _onUpdate() {}
  _onDelete(...args: [options: Data, userId: string]): void;
  _onDelete() {}

  toObject(): Data {
    return objects.deepClone(this._source);
  }
  toJSON(): Data {
    return this.toObject();
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
  clone(changes: Data = {}, { keepId = false } = {}): this {
    const data = objects.mergeObject(this.toObject(), { ...changes, _id: keepId ? this.id : null });
    return new (this.constructor as typeof Document)(data, { parent: this.parent }) as this;
  }

  async update(changes: Data = {}, options: Data = {}) {
    const [updated] = await this.#class.updateDocuments([{ ...changes, _id: this.id }], this.#under(options));
    return updated;
  }
  async delete(options: Data = {}) {
    const [deleted] = await this.#class.deleteDocuments([this.id], this.#under(options));
    return deleted;
  }
  get #class() {
    return this.constructor as typeof Document;
  }
  #under(options: Data): Data {
    return { ...options, parent: this.parent };
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    return this.collections[name] ?? collectionOf(name, this) ?? violation(`${this.documentName} embeds no ${name}.`);
  }
  getEmbeddedDocument(name: string, id: string) {
    return this.getEmbeddedCollection(name).get(id);
  }
  createEmbeddedDocuments(name: string, data: Data[], options: Data = {}): Promise<Document[]> {
    return CONFIG[name].documentClass.createDocuments(data, { ...options, parent: this });
  }
  updateEmbeddedDocuments(name: string, updates: Data[], options: Data = {}): Promise<Document[]> {
    return CONFIG[name].documentClass.updateDocuments(updates, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(name: string, ids: string[], options: Data = {}): Promise<Document[]> {
    return CONFIG[name].documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string) {
    checkFlagScope(scope);
    return objects.getProperty(this.flags, `${scope}.${key}`);
  }
  async setFlag(scope: string, key: string, value: unknown) {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope: string, key: string) {
    checkFlagScope(scope);
    const path = `flags.${scope}.${key}`;
    if (generation === 14) return this.update({ [path]: new objects.ForcedDeletion() });
    return this.update({ [path.replace(/[^.]*$/, "-=$&")]: null });
  }

  getUserLevel(user: Document = game.user): number {
    const { ownership } = this._source;
    const level = ownership?.[user.id] ?? ownership?.default ?? OWNERSHIP.INHERIT;
    return level === OWNERSHIP.INHERIT ? (this.parent?.getUserLevel(user) ?? OWNERSHIP.NONE) : level;
  }
  testUserPermission(user: Document, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : OWNERSHIP[permission];
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }
  /** Players may update what they own, and create or delete only inside what they own. */
  canUserModify(user: Document, action: "create" | "update" | "delete"): boolean {
    if (user.isGM) return true;
    return (action === "update" ? this : this.parent)?.testUserPermission(user, "OWNER") ?? false;
  }
  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user: Document) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
}
strictClass(Document);
