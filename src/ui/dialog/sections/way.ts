import { editParty } from "../../../commands/draft";
import { type Leg, MAX_LEG_MILES } from "../../../engine/journey/state";
import { Refusal } from "../../../engine/refusal";
import { MILES_PER_UNIT } from "../../../foundry/map/scale";
import type { Scale } from "../../../foundry/scale";
import { formatFactor, formatList, t } from "../../../foundry/text/i18n";
import { formatCells, milesToUnits } from "../../../foundry/text/measures";
import { nameOf, namesIn } from "../../../foundry/text/names";
import { fieldText, readNumber } from "../read-number";
import type { Field, Section, View } from "../section";

const MAX_TYPED_LEGS = 50;

/** With nothing typed, the dialog shows one open-ended leg of the ground that the party is on. */
function legsShown({ survey }: View, legs: Leg[]): Leg[] {
  const { terrain, path, conditions = [] } = survey.openGround;
  return legs.length > 0 ? legs : [{ miles: null, ground: { terrain, path, conditions: [...conditions] } }];
}

function editLegs(view: View, edit: (legs: Leg[]) => void): void {
  editParty(({ progress: { state } }) => {
    state.legs = legsShown(view, state.legs);
    edit(state.legs);
  });
}

function milesFrom(field: Field, scale: Scale): number | null {
  const worth = (miles: number): number => milesToUnits(miles, scale);
  const units = { mi: worth(1), k: worth(MILES_PER_UNIT.km), hex: worth(scale.cellMiles), sq: worth(scale.cellMiles) };
  const distance = readNumber(field, { min: 0.01, max: MAX_LEG_MILES, units });
  return distance === undefined ? null : distance * MILES_PER_UNIT[scale.units];
}

export const waySection: Section = {
  id: "way",
  template: "dialog/way",
  context(view) {
    const { party, setting, scale } = view.survey;
    const { rules } = setting;
    const legs = legsShown(view, party.progress.state.legs);
    const active = setting.conditions.map((id) => nameOf(rules, "conditions", id));
    return {
      legs: legs.map(({ miles, ground }, index) => ({
        index,
        number: index + 1,
        distance: fieldText(miles && milesToUnits(miles, scale)),
        cells: miles === null ? "" : formatCells(miles, scale),
        terrain: ground.terrain,
        path: ground.path,
      })),
      typed: party.progress.state.legs.length > 0,
      units: t(`Units.Short.${scale.units}`),
      terrains: namesIn(rules, "terrains"),
      paths: namesIn(rules, "paths"),
      conditionsOpen: view.folds.has("conditions"),
      conditionsSummary: active.length > 0 ? formatList(active) : t("Way.NoConditions"),
      conditions: Object.entries(rules.conditions).map(([id, { factor }]) => ({
        id,
        name: nameOf(rules, "conditions", id),
        factor: formatFactor(factor),
        checked: party.choices.conditions.includes(id),
      })),
    };
  },
  actions: {
    addLeg(_id, view) {
      editLegs(view, (legs) => {
        const last = legs.at(-1);
        if (!last || last.miles === null) throw new Refusal("leg-needs-distance", { number: legs.length });
        if (legs.length >= MAX_TYPED_LEGS) throw new Refusal("too-many-legs", { limit: MAX_TYPED_LEGS });
        legs.push({ miles: null, ground: { ...last.ground } });
      });
    },
    removeLeg(id, view) {
      editLegs(view, (legs) => legs.splice(Number(id), 1));
    },
  },
  edit(field, view) {
    const { name, id, value, checked } = field;
    if (name === "condition") {
      editParty(({ choices }) => {
        choices.conditions = [...choices.conditions.filter((other) => other !== id), ...(checked ? [id] : [])];
      });
      return;
    }
    editLegs(view, (legs) => {
      const leg = legs[Number(id)];
      if (!leg) return;
      if (name === "distance") leg.miles = milesFrom(field, view.survey.scale);
      else leg.ground = { ...leg.ground, [name]: value };
      if (leg.miles === null && leg !== legs.at(-1))
        throw new Refusal("leg-needs-distance", { number: Number(id) + 1 });
    });
  },
};
