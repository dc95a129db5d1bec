import { DialogV2 } from "../../apps/dialog";
import type { Data } from "../../core/environment";
import { Roll } from "../../core/roll";
import { settings } from "../../core/settings";
import { knownKeys, strictClass, violation } from "../../core/strict";
import { ChatMessage, MODE_OPTION } from "../../documents/chat-message";
import { flatModifiers } from "./movement";

/** Each with its attribute. */
export const SAVES: Data = { fortitude: "con", reflex: "dex", will: "wis" };
export const SKILLS: Data = { athletics: "str", diplomacy: "cha", nature: "wis", stealth: "dex", survival: "wis" };

const ROLL_KEYS = ["dc", "skipDialog", "createMessage", "rollTwice", "modifiers", "extraRollOptions", "action"];
const DICE: Data = { "keep-higher": "2d20kh", "keep-lower": "2d20kl" };
const [CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS] = [0, 1, 2, 3];

export class Modifier {
  readonly label: string;
  readonly modifier: number;
  readonly type: string;

  constructor(data: Data) {
    knownKeys("Modifier", data, ["label", "slug", "modifier", "type"]);
    [this.label, this.modifier, this.type] = [data.label, data.modifier, data.type ?? "untyped"];
  }
}

class CheckRoll extends Roll {
  get degreeOfSuccess(): number | null {
    return this.options.degreeOfSuccess ?? null;
  }
}

/** Ten over or under the DC is critical, and a natural 20 or 1 then moves the result one step. */
function degreeOf({ total, dice }: Data, dc: number): number {
  const margin = total - dc;
  const degree = margin >= 10 ? CRITICAL_SUCCESS : margin >= 0 ? SUCCESS : margin > -10 ? FAILURE : CRITICAL_FAILURE;
  const step = Number(dice[0].total === 20) - Number(dice[0].total === 1);
  return Math.max(CRITICAL_FAILURE, Math.min(CRITICAL_SUCCESS, degree + step));
}

export class Statistic {
  constructor(
    readonly actor: Data,
    readonly slug: string,
  ) {}

  /** A character adds level and rank to an attribute; other creatures store their totals. */
  get mod(): number {
    const { actor, slug } = this;
    const { abilities, details, perception, saves, skills } = actor.system;
    const stored = (slug === "perception" ? perception : (saves?.[slug] ?? skills?.[slug])) ?? {};
    const attribute = abilities?.[SAVES[slug] ?? SKILLS[slug] ?? "wis"]?.mod ?? 0;
    const proficiency = stored.rank ? 2 * stored.rank + details.level.value : 0;
    const fatigue = slug in SAVES && actor.hasCondition("fatigued") ? -1 : 0;
    return (
      (stored.value ?? stored.base ?? stored.mod ?? attribute + proficiency) + flatModifiers(actor, slug) + fatigue
    );
  }

  async roll(args: Data = {}): Promise<CheckRoll | null> {
    knownKeys("Statistic#roll", args, [...ROLL_KEYS, "label", "title", MODE_OPTION]);
    const { skipDialog, createMessage = true, rollTwice, modifiers = [], extraRollOptions = [] } = args;
    if (!modifiers.every((entry: unknown) => entry instanceof Modifier)) violation("Use game.pf2e.Modifier.");
    if (!skipDialog && !(await DialogV2.prompt({ window: { title: this.slug }, ok: { label: "Roll" } }))) return null;

    const total = modifiers.reduce((sum: number, { modifier }: Modifier) => sum + modifier, this.mod);
    const roll = await new CheckRoll(`${DICE[rollTwice] ?? "1d20"} + ${total}`).evaluate();
    const dc = args.dc?.value ?? args.dc;
    if (typeof dc === "number") {
      const forages = extraRollOptions.includes("action:subsist") && this.slug === "survival";
      const isForager = this.actor.itemTypes.feat.some(({ slug }: Data) => slug === "forager");
      roll.options.degreeOfSuccess = Math.max(degreeOf(roll, dc), forages && isForager ? SUCCESS : CRITICAL_FAILURE);
    }
    const mode = { [MODE_OPTION]: args[MODE_OPTION] ?? settings.get("core", MODE_OPTION) };
    if (createMessage) await roll.toMessage({ speaker: ChatMessage.getSpeaker({ actor: this.actor }) }, mode);
    return roll;
  }
}
strictClass(Statistic);
