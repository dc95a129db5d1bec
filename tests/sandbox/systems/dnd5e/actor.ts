import type { Document } from "../../core/document";
import type { Data } from "../../core/environment";
import { game } from "../../core/globals";
import { getProperty, merge, setProperty } from "../../core/objects";
import type { Change } from "../../documents/active-effect";
import { Actor } from "../../documents/actor";
import { addMode, prepareAbilities, prepareProficiency } from "./abilities";
import { hasConditionEffect, modernPenalty, simplifyBonus } from "./conditions";
import { ENCUMBERED_ID, EXHAUSTION_ID, IS_6X, setting, STATUS_EFFECTS } from "./config";
import { ActiveEffect5e, levelData, levelOf } from "./effect";
import { prepareGroup } from "./group";
import { applyRace, encumbranceStatuses, prepareEncumbrance, prepareMovement, prepareTravel } from "./movement";
import { rest } from "./rests";
import { rollAbility, rollSkill } from "./rolls";
import { ACTOR_TYPES, cleanActorSystem } from "./source";

const SPEED_KEY = /^(system\.attributes\.movement)\.(?:speeds\.)?(walk|burrow|climb|fly|swim)$/;
const CREATURES = ["character", "npc"];

export class Actor5e extends Actor {
  static override _completeSource(data: Data): Data {
    const source = super._completeSource(data);
    if (!(source.type in ACTOR_TYPES)) throw new Error(`"${source.type}" is not a valid type for an Actor.`);
    return { ...source, system: merge(ACTOR_TYPES[source.type](), source.system) };
  }
  static override cleanData(data: Data): Data {
    cleanActorSystem(data.system);
    return data;
  }

  override prepareBaseData(): void {
    const { system, type } = this;
    const kinds = { isCharacter: "character", isNPC: "npc", isVehicle: "vehicle", isGroup: "group" };
    for (const [name, kind] of Object.entries(kinds)) Object.defineProperty(system, name, { value: type === kind });
    Object.defineProperty(system, "isCreature", { value: CREATURES.includes(type) });
    if (type === "group") prepareGroup(this);
    if (!system.abilities) return;
    system.traits.ci.value = new Set(system.traits.ci.value);
    prepareProficiency(this);
    if (system.isCreature) applyRace(this);
  }

  override _applyChange(change: Change): void {
    const { type, value } = change;
    const key = change.key.replace(SPEED_KEY, IS_6X ? "$1.speeds.$2" : "$1.$2");
    const current = getProperty(this, key);
    const roll = key.endsWith(".roll.mode") && getProperty(this, key.slice(0, -".mode".length));
    if (roll && type === "add") addMode(roll, Number(value));
    else if (key.includes(".bonuses.") && type === "add")
      setProperty(this, key, current ? `${current} + ${value}` : value);
    else {
      if (SPEED_KEY.test(key)) setProperty(this, key, simplifyBonus(current, this.system));
      super._applyChange({ ...change, key });
    }
  }

  override prepareDerivedData(): void {
    const { system } = this;
    if (system.isCreature) {
      // The level comes from the effect. The stored number only asks for it.
      const effect = this.effects.get(EXHAUSTION_ID);
      system.attributes.exhaustion = effect && !effect.isSuppressed ? levelOf(effect) : 0;
      if (IS_6X) system.conditions = system.attributes.exhaustion ? { exhaustion: system.attributes.exhaustion } : {};
    }
    if (system.abilities) for (const prepare of [prepareAbilities, prepareEncumbrance, prepareMovement]) prepare(this);
    if (system.attributes?.travel) prepareTravel(this);
  }

  hasConditionEffect(effect: string): boolean {
    return hasConditionEffect(this, effect);
  }

  override _preCreate(data: Data): void {
    const isLinked = ["character", "group"].includes(this.type);
    if (isLinked && !data.prototypeToken) this.updateSource({ "prototypeToken.actorLink": true });
  }

  override _preUpdate(changes: Data, options: Data): void {
    options.dnd5e = { ...options.dnd5e, originalExhaustion: this.system.attributes?.exhaustion };
    if (!this.system.isCreature) delete changes.system?.attributes?.exhaustion;
  }

  /** Nothing waits for these writes, so the update that caused them resolves first. */
  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if (userId !== game.userId) return;
    const level = changed.system?.attributes?.exhaustion;
    void this.updateEncumbrance().then(() => {
      if (level === undefined) return;
      // 6.x applies the difference from the level that was prepared when the update began.
      return IS_6X ? this.#addExhaustion(level - options.dnd5e.originalExhaustion) : this.#setExhaustion(level);
    });
  }

  #addExhaustion(levels: number): Promise<unknown> {
    const effect = this.effects.get(EXHAUSTION_ID);
    return this.#setExhaustion((effect ? levelOf(effect) : 0) + levels);
  }

  async #setExhaustion(level: number): Promise<unknown> {
    const effect = this.effects.get(EXHAUSTION_ID);
    if (level < 1) return effect?.delete();
    if (effect) return effect.update(levelData(level));
    const created = await ActiveEffect5e.fromStatusEffect("exhaustion");
    return this.createEmbeddedDocuments("ActiveEffect", [{ ...created.toObject(), ...levelData(level) }], {
      keepId: true,
    });
  }

  async updateEncumbrance(): Promise<unknown> {
    if (!this.system.abilities || setting("encumbrance") === "none") return;
    const statuses = encumbranceStatuses(this);
    const effect = this.effects.get(ENCUMBERED_ID);
    if (!statuses.length) return effect?.delete();
    const { name, img } = STATUS_EFFECTS.find(({ id }) => id === statuses[0])!;
    if (effect) return effect.update({ name, img, statuses });
    return this.createEmbeddedDocuments("ActiveEffect", [{ _id: ENCUMBERED_ID, name, img, statuses }], {
      keepId: true,
    });
  }

  /** In 6.x, toggling exhaustion adds levels whatever `active` says. */
  override async toggleStatusEffect(statusId: string, options: Data = {}): Promise<Document | boolean | undefined> {
    if (!IS_6X || statusId !== "exhaustion") return super.toggleStatusEffect(statusId, options);
    await this.#addExhaustion(options.levels ?? 1);
    return true;
  }

  rollSavingThrow(config: Data = {}, dialog: Data = {}, message: Data = {}) {
    return rollAbility(this, "save", [config, dialog, message]);
  }
  rollAbilityCheck(config: Data = {}, dialog: Data = {}, message: Data = {}) {
    return rollAbility(this, "check", [config, dialog, message]);
  }
  rollSkill(config: Data = {}, dialog: Data = {}, message: Data = {}) {
    return rollSkill(this, [config, dialog, message]);
  }
  longRest(config: Data = {}) {
    return rest(this, { ...config, type: "long" });
  }
  shortRest(config: Data = {}) {
    return rest(this, { ...config, type: "short" });
  }
}

if (IS_6X) {
  Object.defineProperty(Actor5e.prototype, "conditionRollReduction", {
    get() {
      return 0 - modernPenalty(this, "rolls");
    },
  });
}
