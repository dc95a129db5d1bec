import { clockFeature } from "./clock-feature";
import { exhaustionFeature } from "./exhaustion-feature";
import type { Feature } from "./feature";
import { roadFeature } from "./road/feature";
import { routeFeature } from "./route/feature";
import { wildernessFeature } from "./wilderness-feature";

/** In order: a later feature sees what an earlier one has added. */
export const FEATURES: readonly Feature[] = [
  routeFeature,
  wildernessFeature,
  exhaustionFeature,
  clockFeature,
  roadFeature,
];
