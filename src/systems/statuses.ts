export function statusName(id: string): string {
  const name = CONFIG.statusEffects.find((status) => status.id === id)?.name ?? id;
  // Some systems translate the names at start-up, and others leave keys there.
  return game.i18n.has(name) ? game.i18n.localize(name) : name;
}

export function isDead(actor: Actor): boolean {
  return actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
}

export async function setDead(actor: Actor, dead: boolean): Promise<void> {
  if (isDead(actor) === dead) return;
  await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: dead, overlay: true });
}
