import * as v from "valibot";
import { type RuleSet, RuleSetSchema } from "../schema";
import { STRIDES } from "./strides";
import { WATCHES } from "./watches";

export const RULE_SETS: Readonly<Record<string, RuleSet>> = Object.fromEntries(
  [WATCHES, STRIDES].map((rules) => [rules.id, v.parse(RuleSetSchema, rules)]),
);
