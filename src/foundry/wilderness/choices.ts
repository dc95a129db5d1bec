import * as v from "valibot";
import { WEATHER_KINDS } from "../../engine/wilderness/weather-tables";

/** What the GM has chosen in the dialog's Wilderness section. What is not said is left to the rules. */
export const WildernessChoicesSchema = v.object({
  navigatorId: v.optional(v.string()),
  lookoutId: v.optional(v.string()),
  foragerIds: v.optional(v.array(v.string())),
  seek: v.optional(v.picklist(["food", "water"])),
  weather: v.optional(v.picklist(WEATHER_KINDS)),
  hidesTracks: v.optional(v.boolean()),
  waterAtHand: v.optional(v.boolean()),
  sheltered: v.optional(v.boolean()),
});

export type WildernessChoices = v.InferOutput<typeof WildernessChoicesSchema>;
