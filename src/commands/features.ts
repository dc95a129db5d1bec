import { clockFeature } from "./clock-feature";
import { exhaustionFeature } from "./exhaustion-feature";
import type { Feature } from "./feature";
import { routeFeature } from "./route/feature";

/** In order: a later feature sees what an earlier one has added. */
export const FEATURES: readonly Feature[] = [routeFeature, exhaustionFeature, clockFeature];
