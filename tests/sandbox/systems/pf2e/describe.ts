import type { Data } from "../../core/environment";
import type { ActorSummary } from "../../core/plugin";
import { restForTheNight } from "./rest";

const fact = (label: string, value: unknown) => ({ label, value: String(value) });

export function describe(actor: Data): ActorSummary {
  if (actor.isOfType("creature")) return describeCreature(actor);
  if (actor.type === "vehicle")
    return { subtitle: "Vehicle", facts: [fact("Speed", actor.system.details.speed)], actions: [] };
  const facts = actor.members.map((member: Data) => fact(describe(member).subtitle, member.name));
  return { subtitle: actor.type === "party" ? `Party of ${facts.length}` : actor.type, facts, actions: [] };
}

function describeCreature(actor: Data): ActorSummary {
  const speed = `${actor.system.movement.speeds.travel.value} ft`;
  const modifier = (slug: string) => actor.getStatistic(slug).mod.toLocaleString("en", { signDisplay: "always" });
  const rest = () => restForTheNight({ actors: actor });
  return {
    subtitle: `${actor.itemTypes.ancestry[0]?.name ?? "Creature"}, ${speed}`,
    facts: [
      fact("Travel speed", speed),
      fact("Fatigued", actor.hasCondition("fatigued") ? "Yes" : "No"),
      fact("Fortitude", modifier("fortitude")),
      fact("Survival", modifier("survival")),
      ...actor.itemTypes.consumable.map(({ name, quantity, system: { uses } }: Data) =>
        fact(name, `${quantity} (${uses.value} of ${uses.max} uses)`),
      ),
    ],
    actions: [
      ...(actor.type === "character"
        ? [{ id: "longRest", label: "Rest for the Night", icon: "fa-solid fa-bed", run: rest }]
        : []),
      { id: "tire", label: "Tire", icon: "fa-solid fa-plus", run: () => actor.increaseCondition("fatigued") },
      { id: "recover", label: "Recover", icon: "fa-solid fa-minus", run: () => actor.decreaseCondition("fatigued") },
    ],
  };
}
