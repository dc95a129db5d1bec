import type { Data } from "../../core/environment";
import type { ActorSummary } from "../../core/plugin";
import { capitalize, DND5E } from "./config";

const signed = (value: number) => (value < 0 ? `${value}` : `+${value}`);
const fact = (label: string, value: unknown) => ({ label, value: String(value) });

function describeCreature(actor: Data): ActorSummary {
  const { attributes, abilities, skills, details } = actor.system;
  const { exhaustion, movement } = attributes;
  const origin = [details.race?.name, actor.itemTypes.class[0]?.name].filter(Boolean).join(" ");
  const step = (by: number) => () => {
    const level = Math.max(0, Math.min(DND5E.conditionTypes.exhaustion.levels, exhaustion + by));
    return actor.update({ "system.attributes.exhaustion": level });
  };
  const supply = ({ name, system: { quantity, uses } }: Data) =>
    fact(name, uses.max > 1 ? `${uses.value} of ${uses.max}` : quantity);
  return {
    subtitle: `${origin || capitalize(details.type?.value || actor.type)}, ${movement.speed} ${movement.units}`,
    facts: [
      fact("Speed", `${movement.speed} ${movement.units}`),
      fact("Exhaustion", exhaustion),
      fact("Con save", signed(abilities.con.save.value)),
      fact("Survival", signed(skills.sur.total)),
      ...actor.itemTypes.consumable.map(supply),
    ],
    actions: [
      { id: "longRest", label: "Long Rest", icon: "fa-solid fa-campground", run: () => actor.longRest() },
      { id: "tire", label: "Tire", icon: "fa-solid fa-plus", run: step(1) },
      { id: "recover", label: "Recover", icon: "fa-solid fa-minus", run: step(-1) },
    ],
  };
}

export function describe(actor: Data): ActorSummary {
  const { system } = actor;
  if (system.isCreature) return describeCreature(actor);
  if (system.isVehicle) {
    const { speeds, units } = system.attributes.travel;
    const facts = [fact("Speed", speeds.max ? `${speeds.max} ${units}` : "None given")];
    return { subtitle: `${capitalize(system.details.type)} vehicle`, facts, actions: [] };
  }
  const members = system.isGroup ? system.members.filter(({ actor }: Data) => actor) : [];
  const facts = members.map(({ actor }: Data) => fact(describe(actor).subtitle, actor.name));
  return { subtitle: `Group of ${members.length}`, facts, actions: [] };
}
