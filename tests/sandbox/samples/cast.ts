import { staticID } from "../core/utils";

const art = import.meta.glob<string>("./art/*.svg", { eager: true, query: "?url&no-inline", import: "default" });

const role = (key: string, name: string) => ({ id: staticID(`sample${key}`), name, img: art[`./art/${key}.svg`] });

/** The sample actors, who have the same ids, names and portraits under every game system. */
export const SAMPLE_ACTORS = {
  party: role("party", "The Lantern Company"),
  dwarf: role("dwarf", "Brunna Flint"),
  ranger: role("ranger", "Tamsin Reed"),
  wizard: role("wizard", "Ilvane"),
  cleric: role("cleric", "Osric Vale"),
  mule: role("mule", "Mule"),
  horse: role("horse", "Riding Horse"),
  cart: role("cart", "Cart"),
  rowboat: role("rowboat", "Rowboat"),
};
