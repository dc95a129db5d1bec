export interface PlanTraveller {
  name: string;
  /** Walking speed before exhaustion, in `units`. */
  speed: number;
  /** Feet by default. */
  units?: "ft" | "m";
  /** Action points, in place of those that the speed gives. */
  ap?: number;
  /** A row of the mounts table. An animal that should roll saves is listed in the party too. */
  rides?: string;
  /** The Constitution save bonus before exhaustion. */
  save?: number;
  exhaustion?: number;
  immune?: boolean;
}

export interface PlanTurn {
  pace: string;
  /** Whole hours; one of the rule set's turns by default. */
  hours?: number;
  terrain: string;
  path: string;
  conditions?: string[];
}

export interface Plan {
  /** The id of a rule set, or house rules as the editor exports them. */
  rules: string | object;
  party: PlanTraveller[];
  /** Each day's turns of travel; [] is a day of rest. */
  days: PlanTurn[][];
}

export interface QuotedTurn {
  miles: number;
  navigationDC: number;
  /** Whether this ground calls for navigation checks. */
  mustNavigate: boolean;
  forageDC: number;
  saves: { cause: "fast" | "forced-march"; dc: number }[];
}

export interface Quote {
  miles: number;
  days: { miles: number; turns: QuotedTurn[] }[];
}
