import * as v from "valibot";
import { type RuleSet, RuleSetSchema } from "../schema";
import { SRD_2014, SRD_2024 } from "./srd";
import { STRIDES, STRIDES_BY_SURFACE } from "./strides";
import { WATCHES } from "./watches";

export const RULE_SETS: Readonly<Record<string, RuleSet>> = Object.fromEntries(
  [WATCHES, STRIDES, STRIDES_BY_SURFACE, SRD_2014, SRD_2024].map((rules) => [rules.id, v.parse(RuleSetSchema, rules)]),
);
