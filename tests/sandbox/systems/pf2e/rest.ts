import { DialogV2 } from "../../apps/dialog";
import type { Data } from "../../core/environment";
import { Hooks } from "../../core/hooks";
import { knownKeys } from "../../core/strict";
import { escapeHTML } from "../../core/utils";
import { ChatMessage } from "../../documents/chat-message";

function confirmRest(): Promise<unknown> {
  const ok = { action: "rest", label: "Rest", icon: "fa-solid fa-bed" };
  return DialogV2.prompt({ window: { title: "Rest for the Night" }, classes: ["rest"], ok });
}

/** Rests characters only. Its one hook fires on this client alone, when fatigue is already gone. */
export async function restForTheNight(options: Data): Promise<Data[]> {
  knownKeys("restForTheNight", options, ["actors", "skipDialog", "event"]);
  if (!options.skipDialog && !(await confirmRest())) return [];
  const messages = [];
  for (const actor of [options.actors].flat().filter(({ type }) => type === "character")) {
    await actor.decreaseCondition("fatigued");
    const { hp } = actor.system.attributes;
    const healed = Math.max(1, actor.system.abilities.con.mod) * actor.system.details.level.value;
    await actor.update({ "system.attributes.hp.value": Math.min(hp.max, hp.value + healed) });
    Hooks.callAll("pf2e.restForTheNight", actor);
    messages.push({
      content: `<p>${escapeHTML(actor.name)} wakes rested.</p>`,
      speaker: ChatMessage.getSpeaker({ actor }),
    });
  }
  return ChatMessage.createDocuments(messages);
}
