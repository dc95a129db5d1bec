import * as v from "valibot";

export const numberBetween = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const wholeBetween = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const MAX_LABEL_CHARACTERS = 80;
export const MAX_ENTRIES = 100;

const id = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/));
const miles = numberBetween(0.01, 1000);
const factor = numberBetween(0.01, 100);
const dc = wholeBetween(0, 50);
const dcChange = v.optional(wholeBetween(-30, 30), 0);
const flag = v.optional(v.boolean(), false);
/** House rules name their own entries; the built-in ones are named in the language file. */
const label = v.optional(v.pipe(v.string(), v.maxLength(MAX_LABEL_CHARACTERS)));

function tableOf<Entry extends v.GenericSchema>(
  entry: Entry,
): v.GenericSchema<Record<string, v.InferInput<Entry>>, Record<string, v.InferOutput<Entry>>> {
  return v.pipe(v.record(id, entry), v.maxEntries(MAX_ENTRIES));
}

const EdgeSchema = v.picklist(["advantage", "disadvantage"]);

/** A row of a speed table. A missing figure for a turn is the hourly one, multiplied out. */
const gait = { milesPerHour: miles, milesPerTurn: v.optional(miles), milesPerForcedTurn: v.optional(miles) };

export const PaceSchema = v.strictObject({
  label,
  /** Over the rule set's `paceBasis`, this multiplies a row of the speed table. */
  speed: factor,
  /** What `speed` adds up to over an ordinary day, where a table prints that too. The day's last turn evens it out. */
  perDay: v.optional(miles),
  navigationDC: dcChange,
  /** Riders alone can keep it, for `hours` between rests. It multiplies the pace `of`, and falls back to that. */
  burst: v.optional(v.strictObject({ of: id, hours: wholeBetween(1, 24), restHours: wholeBetween(1, 24) })),
  passivePerception: dcChange,
  /** One save for each `everyHours` begun in an unbroken run, which as long a spell of anything else ends. */
  strain: v.optional(v.strictObject({ dc, dcStep: dcChange, everyHours: wholeBetween(1, 24) })),
  checks: v.optional(
    v.strictObject({
      perception: v.optional(EdgeSchema),
      survival: v.optional(EdgeSchema),
      stealth: v.optional(v.picklist([...EdgeSchema.options, "impossible"])),
      /** A pursuer's check. Disadvantage counts only while the party hides its tracks. */
      tracking: v.optional(EdgeSchema),
    }),
    {},
  ),
  /** What an hour at this pace costs before camp can be made. */
  recovery: v.optional(
    v.strictObject({ posture: v.picklist(["sitting", "prone"]), minutesPerHour: numberBetween(0, 60) }),
  ),
  /** A Constitution check after `afterHours`, or sleep for a rolled time. */
  collapse: v.optional(
    v.strictObject({
      afterHours: wholeBetween(1, 24),
      dc,
      minHours: wholeBetween(1, 12),
      maxHours: wholeBetween(1, 12),
    }),
  ),
  footsoreAfterHours: v.optional(wholeBetween(1, 24)),
  encounterFactor: v.optional(numberBetween(0, 12), 1),
  discoveryFactor: v.optional(numberBetween(0, 12), 1),
  waterFactor: v.optional(factor, 1),
  forages: flag,
  searches: flag,
  memory: v.optional(v.picklist(["none", "passing", "close"]), "passing"),
});

export const TerrainSchema = v.strictObject({
  label,
  passage: v.optional(v.picklist(["land", "boat", "none"]), "land"),
  highway: factor,
  road: factor,
  trackless: factor,
  navigationDC: dc,
  forageDC: dc,
  maxPace: v.optional(id),
});

export const PathSchema = v.strictObject({
  label,
  column: v.picklist(["highway", "road", "trackless"]),
  /** Takes the place of the terrain's multiplier. */
  factor: v.optional(factor),
  /** It lets a party go one pace quicker than the terrain's `maxPace`. */
  raisesPace: flag,
  boatsOnly: flag,
  mustNavigate: flag,
  /** Takes the place of the terrain's DC. */
  ownNavigationDC: v.optional(dc),
  navigationDC: dcChange,
  signposts: flag,
  milestones: flag,
});

export const ConditionSchema = v.strictObject({
  label,
  factor,
  /** Only the worst condition of a group counts. */
  group: v.optional(id),
  navigationDC: dcChange,
  forageDC: dcChange,
});

export const MountSchema = v.strictObject({ label, kind: v.picklist(["animal", "vehicle", "boat"]), ...gait });

export const WalkingRowSchema = v.strictObject({ from: numberBetween(0, 1000), ...gait });

export const RuleSetSchema = v.strictObject({
  id,
  label,
  turnHours: wholeBetween(1, 12),
  /** Applies to a whole turn's distance, before terrain and conditions. */
  rounding: v.picklist(["mile", "half-hex", "none"]),
  walking: v.strictObject({
    by: v.picklist(["speed", "action-points"]),
    /** In rising order; a traveller takes the last row whose `from` they reach. */
    rows: v.pipe(v.array(WalkingRowSchema), v.minLength(1), v.maxLength(MAX_ENTRIES)),
  }),
  /** 1 where paces are multipliers; a walker's miles per hour where they are speeds. */
  paceBasis: factor,
  defaultPace: id,
  paces: tableOf(PaceSchema),
  /** The quickest pace while anyone on foot is down to half their speed, or to `feet`. */
  slowed: v.optional(v.strictObject({ pace: id, feet: numberBetween(0, 1000) })),
  /** A party afloat chooses no pace, and makes no forced march. */
  boatsKeepOwnSpeed: flag,
  /** Only the worst of the ground and its conditions slows the party, instead of all of them multiplied. */
  worstOnly: flag,
  /** Takes the place of a terrain that these rules lack. With it, an unknown path or condition counts as none. */
  standIn: v.optional(id),
  forcedMarch: v.strictObject({
    afterHours: wholeBetween(1, 24),
    everyHours: wholeBetween(1, 24),
    /** The length of the day that the "forced march" preset proposes. */
    usualHours: wholeBetween(1, 24),
    dc,
    dcPerDay: dcChange,
    dcPerSave: dcChange,
    graceHours: numberBetween(0, 4),
    /** A save falls for each `everyHours` completed, rather than begun. */
    completedOnly: flag,
  }),
  mounts: tableOf(MountSchema),
  terrains: tableOf(TerrainSchema),
  paths: tableOf(PathSchema),
  conditions: tableOf(ConditionSchema),
});

export type RuleSet = v.InferOutput<typeof RuleSetSchema>;
export type RuleSetInput = v.InferInput<typeof RuleSetSchema>;
export type Pace = v.InferOutput<typeof PaceSchema>;
export type Terrain = v.InferOutput<typeof TerrainSchema>;
export type Path = v.InferOutput<typeof PathSchema>;
export type Condition = v.InferOutput<typeof ConditionSchema>;
export type Mount = v.InferOutput<typeof MountSchema>;
export type Gait = Omit<Mount, "label" | "kind">;
export type Edge = v.InferOutput<typeof EdgeSchema>;
