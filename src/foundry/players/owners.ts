import type { Row } from "../roster";

export function playersOwning(actor: Actor): User[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/** Whether one of the user's own characters is in a party. */
export function travelsWith(user: User, rows: readonly Row[]): boolean {
  return rows.some(({ found, entry }) => entry.place !== "left-out" && found?.actor.testUserPermission(user, "OWNER"));
}
