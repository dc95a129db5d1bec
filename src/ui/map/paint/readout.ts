import { linksAt } from "../../../engine/map/cell";
import type { At } from "../../../engine/map/data";
import type { TravelMap } from "../../../engine/map/travel-map";
import { currentRules } from "../../../foundry/rules";
import { t } from "../../../foundry/text/i18n";
import { nameOf } from "../../../foundry/text/names";

/** All that is in a cell, in words. */
export function describeCell(map: TravelMap, at: At): string {
  const rules = currentRules();
  const land = map.landAt(at);
  if (!land) return t("Map.Palette.OffMap");
  const marked = (name: string, hidden = false): string => (hidden ? t("Map.Palette.HiddenThing", { name }) : name);
  const parts = [
    ...map.placesAt(at).map(({ name, hidden }) => marked(name, hidden)),
    nameOf(rules, "terrains", land.terrain),
    ...land.conditions.map((id) => nameOf(rules, "conditions", id)),
    ...new Set(linksAt(map, at).map(({ kind, hidden }) => marked(nameOf(rules, "paths", kind), hidden))),
  ];
  return game.i18n.getListFormatter({ style: "short", type: "unit" }).format(parts);
}
