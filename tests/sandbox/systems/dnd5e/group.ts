import type { Data } from "../../core/environment";
import { game } from "../../core/globals";

/** Missing actors, repeats and groups are dropped. An actor deleted later reads as null until the group is prepared again. */
export function prepareGroup(group: Data): void {
  const { system } = group;
  const canJoin = (id: string) => game.actors.has(id) && game.actors.get(id).type !== "group";
  const ids = new Set<string>(system.members.map(({ actor }: Data) => actor).filter(canJoin));
  system.members = [...ids].map((id) => ({
    get actor() {
      return game.actors.get(id) ?? null;
    },
  }));
  Object.defineProperty(system.members, "ids", { value: ids });

  const vehicle = ids.has(system.primaryVehicle) && game.actors.get(system.primaryVehicle);
  system.primaryVehicle = vehicle?.type === "vehicle" ? vehicle : null;

  const ofTypes = (...types: string[]) =>
    system.members.map(({ actor }: Data) => actor).filter((actor: Data) => types.includes(actor?.type));
  const setMembers = (members: Data[]) => group.update({ "system.members": members });
  const stored = (): Data[] => group._source.system.members;
  Object.defineProperties(system, {
    creatures: { get: () => ofTypes("character", "npc") },
    playerCharacters: { get: () => ofTypes("character") },
    addMember: { value: async ({ id }: Data) => (ids.has(id) ? group : setMembers([...stored(), { actor: id }])) },
    removeMember: { value: (gone: Data) => setMembers(stored().filter(({ actor }) => actor !== (gone.id ?? gone))) },
  });
}
