import { forecastSection } from "../../forecast/section";
import { roadSection } from "../../road/section";
import { proposalsSection } from "../../players/section";
import { wildernessSection } from "../../wilderness/section";
import type { Section } from "../section";
import { daySection } from "./day";
import { footerSection } from "./footer";
import { moreSection } from "./more";
import { outcomeSection } from "./outcome";
import { partySection } from "./party";
import { waySection } from "./way";

/** From top to bottom. */
export const SECTIONS: readonly Section[] = [
  proposalsSection,
  partySection,
  daySection,
  waySection,
  outcomeSection,
  forecastSection,
  wildernessSection,
  roadSection,
  moreSection,
  footerSection,
];
