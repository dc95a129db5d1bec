import { DialogV2 } from "../../apps/dialog";
import type { Data } from "../../core/environment";
import { game } from "../../core/globals";
import { Hooks } from "../../core/hooks";
import { setProperty } from "../../core/objects";
import { violation } from "../../core/strict";
import { escapeHTML } from "../../core/utils";
import { ChatMessage } from "../../documents/chat-message";
import { notifications } from "../../shell/notifications";
import { capitalize, DND5E, exhaustionDisabled, IS_6X, setting } from "./config";

function confirmRest(actor: Data, title: string): Promise<unknown> {
  const content = `<p>${escapeHTML(actor.name)} settles down to rest.</p>`;
  const ok = { action: "rest", label: "Rest", icon: "fa-solid fa-bed" };
  return DialogV2.prompt({ window: { title }, classes: ["rest"], content, ok });
}

async function passTime({ advanceTime, duration }: Data): Promise<void> {
  if (advanceTime && game.user.isGM) await game.time.advance(60 * duration);
}

/** Gives nothing back, even when all have rested. */
async function restGroup(group: Data, { targets, autoRest, ...config }: Data): Promise<undefined> {
  if (!autoRest) violation("A group's rest without autoRest posts a request card, which this stand-in does not have.");
  const results = new Map();
  for (const actor of group.system.creatures.filter(({ id }: Data) => targets?.includes(id) ?? true)) {
    results.set(actor, (await rest(actor, { ...config, dialog: false, advanceTime: false })) ?? null);
  }
  await passTime(IS_6X ? { ...config, advanceTime: setting("calendarConfig").enabled } : config);
  Hooks.callAll("dnd5e.groupRestCompleted", group, results);
}

/** Of all that a rest recovers, only exhaustion is modelled. Its hooks fire on this client alone. */
export async function rest(actor: Data, given: Data): Promise<Data | undefined> {
  if (actor.type === "vehicle") return undefined;
  if (!game.user.isGM && !setting("allowRests")) return void notifications.warn("Only the GM can start a rest.");
  const { type } = given;
  const { duration, newDay = false, exhaustionDelta } = DND5E.restTypes[type];
  const config = {
    ...{ dialog: true, chat: true, advanceTime: false, duration: duration[setting("restVariant")], newDay },
    ...{ exhaustionDelta, ...given },
  } as Data;
  const clone = actor.clone();
  const title = `${capitalize(type)} Rest`;
  if (!Hooks.call(`dnd5e.pre${capitalize(type)}Rest`, actor, config)) return undefined;
  if (config.dialog && !(await confirmRest(actor, title))) return undefined;
  if (!Hooks.call(`dnd5e.${type}Rest`, actor, config)) return undefined;
  if (actor.type === "group") return restGroup(actor, config);

  const deltas = { hitPoints: 0, hitDice: 0 };
  const result: Data = { type, longRest: type === "long", newDay: config.newDay, clone, deltas, updateData: {} };
  const isDeprived = clone.hasConditionEffect("malnourished") || clone.hasConditionEffect("dehydrated");
  if (config.exhaustionDelta && !isDeprived && !exhaustionDisabled()) {
    const level = Math.max(0, clone.system.attributes.exhaustion + config.exhaustionDelta);
    setProperty(result.updateData, "system.attributes.exhaustion", level);
  }
  if (!Hooks.call("dnd5e.preRestCompleted", actor, result, config)) return result;
  await actor.update(result.updateData, { isRest: true });
  await passTime(config);
  if (config.chat) {
    const content = `<p>${escapeHTML(actor.name)} takes a ${type} rest.</p>`;
    result.message = await ChatMessage.create({
      type: "rest",
      flavor: title,
      content,
      speaker: ChatMessage.getSpeaker({ actor }),
    });
  }
  Hooks.callAll("dnd5e.restCompleted", actor, result, config);
  return result;
}
