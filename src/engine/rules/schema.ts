import * as v from "valibot";

export const numberBetween = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const wholeBetween = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const id = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/));
const miles = numberBetween(0.01, 1000);
const factor = numberBetween(0.01, 100);
const dc = wholeBetween(0, 50);
const dcChange = v.optional(wholeBetween(-30, 30), 0);
const flag = v.optional(v.boolean(), false);
/** House rules name their own entries; the built-in ones are named in the language file. */
const label = v.optional(v.pipe(v.string(), v.maxLength(80)));

export const EdgeSchema = v.picklist(["advantage", "disadvantage"]);

/** A row of a speed table. A missing figure for a turn is the hourly one, multiplied out. */
const gait = { milesPerHour: miles, milesPerTurn: v.optional(miles), milesPerForcedTurn: v.optional(miles) };

const PaceSchema = v.object({
  label,
  /** Over the rule set's `paceBasis`, this multiplies a row of the speed table. */
  speed: factor,
  navigationDC: dcChange,
  /** One save for each `everyHours` begun in an unbroken run, which as long a spell of anything else ends. */
  strain: v.optional(v.object({ dc, dcStep: dcChange, everyHours: wholeBetween(1, 24) })),
  checks: v.optional(
    v.object({
      perception: v.optional(EdgeSchema),
      survival: v.optional(EdgeSchema),
      stealth: v.optional(v.picklist([...EdgeSchema.options, "impossible"])),
      /** A pursuer's check. Disadvantage counts only while the party hides its tracks. */
      tracking: v.optional(EdgeSchema),
    }),
    {},
  ),
  /** What an hour at this pace costs before camp can be made. */
  recovery: v.optional(v.object({ posture: v.picklist(["sitting", "prone"]), minutesPerHour: numberBetween(0, 60) })),
  /** A Constitution check after `afterHours`, or sleep for a rolled time. */
  collapse: v.optional(
    v.object({ afterHours: wholeBetween(1, 24), dc, minHours: wholeBetween(1, 12), maxHours: wholeBetween(1, 12) }),
  ),
  footsoreAfterHours: v.optional(wholeBetween(1, 24)),
  encounterFactor: v.optional(numberBetween(0, 12), 1),
  discoveryFactor: v.optional(numberBetween(0, 12), 1),
  waterFactor: v.optional(factor, 1),
  forages: flag,
  searches: flag,
  memory: v.optional(v.picklist(["none", "passing", "close"]), "passing"),
});

const TerrainSchema = v.object({
  label,
  passage: v.optional(v.picklist(["land", "boat", "none"]), "land"),
  highway: factor,
  road: factor,
  trackless: factor,
  navigationDC: dc,
  forageDC: dc,
});

const PathSchema = v.object({
  label,
  column: v.picklist(["highway", "road", "trackless"]),
  /** Takes the place of the terrain's multiplier. */
  factor: v.optional(factor),
  boatsOnly: flag,
  mustNavigate: flag,
  /** Takes the place of the terrain's DC. */
  ownNavigationDC: v.optional(dc),
  navigationDC: dcChange,
  signposts: flag,
  milestones: flag,
});

const ConditionSchema = v.object({
  label,
  factor,
  /** Only the worst condition of a group counts. */
  group: v.optional(id),
  navigationDC: dcChange,
  forageDC: dcChange,
});

const MountSchema = v.object({ label, kind: v.picklist(["animal", "vehicle", "boat"]), ...gait });

export const RuleSetSchema = v.object({
  id,
  label,
  turnHours: wholeBetween(1, 12),
  /** Applies to a whole turn's distance, before terrain and conditions. */
  rounding: v.picklist(["mile", "half-hex", "none"]),
  walking: v.object({
    by: v.picklist(["speed", "action-points"]),
    /** In rising order; a traveller takes the last row whose `from` they reach. */
    rows: v.pipe(v.array(v.object({ from: numberBetween(0, 1000), ...gait })), v.minLength(1)),
  }),
  /** 1 where paces are multipliers; a walker's miles per hour where they are speeds. */
  paceBasis: factor,
  defaultPace: id,
  paces: v.record(id, PaceSchema),
  forcedMarch: v.object({
    afterHours: wholeBetween(1, 24),
    everyHours: wholeBetween(1, 24),
    /** The length of the day that the "forced march" preset proposes. */
    usualHours: wholeBetween(1, 24),
    dc,
    dcPerDay: dcChange,
    dcPerSave: dcChange,
    graceHours: numberBetween(0, 4),
  }),
  mounts: v.record(id, MountSchema),
  terrains: v.record(id, TerrainSchema),
  paths: v.record(id, PathSchema),
  conditions: v.record(id, ConditionSchema),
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
