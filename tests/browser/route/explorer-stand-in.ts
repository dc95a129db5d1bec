/**
 * Runs in the page. It stands in for the public methods of World Explorer 2.1.3's canvas layer: they take `{coords}`
 * or `{offset}`, work on the scene in view, do nothing unless it is enabled, and save a moment later in one write.
 */
export async function installWorldExplorer() {
  const id = "world-explorer";
  const keyOf = ({ coords, offset }) => Object.values(offset ?? canvas.grid.getOffset(coords)).join("_");
  const stateOf = (cell) => canvas.scene.getFlag(id, "gridData")?.[keyOf(cell)]?.reveal ?? false;
  const unsaved = {};
  const save = foundry.utils.debounce(() => {
    const gridData = structuredClone(unsaved);
    for (const key in unsaved) delete unsaved[key];
    void canvas.scene.update({ flags: { [id]: { gridData } } });
  }, 50);

  game.modules.set(id, { id, active: true });
  const layer = {
    get enabled() {
      return Boolean(canvas.scene.getFlag(id, "enabled"));
    },
    isRevealed: (cell) => stateOf(cell) === true,
    isPartial: (cell) => stateOf(cell) === "partial",
    setRevealed(cell, reveal) {
      if (typeof reveal !== "boolean" && reveal !== "partial") throw new Error("reveal is a boolean or partial");
      if (!this.enabled || stateOf(cell) === reveal) return;
      unsaved[keyOf(cell)] = { reveal };
      save();
    },
  };
  Object.defineProperty(canvas, "worldExplorer", { value: layer });
  await canvas.scene.setFlag(id, "enabled", true);
}
