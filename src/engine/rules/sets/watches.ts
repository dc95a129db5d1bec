import type { RuleSetInput } from "../schema";
import { CONDITIONS, MOUNTS_BY_WATCH, PATHS, TERRAINS } from "./common";

const CAUTIOUS = {
  navigationDC: -4,
  checks: { perception: "advantage", stealth: "advantage", tracking: "disadvantage" },
  encounterFactor: 0.5,
  forages: true,
} as const;

const EXPLORING = { discoveryFactor: 2, forages: true, searches: true, memory: "close" } as const;

export const WATCHES: RuleSetInput = {
  id: "watches",
  turnHours: 4,
  rounding: "mile",
  walking: {
    by: "speed",
    // The printed cells, which do not scale exactly.
    rows: [
      { from: 10, milesPerHour: 0.75, milesPerTurn: 3, milesPerForcedTurn: 6 },
      { from: 15, milesPerHour: 1.5, milesPerTurn: 6, milesPerForcedTurn: 6 },
      { from: 20, milesPerHour: 2, milesPerTurn: 9, milesPerForcedTurn: 12 },
      { from: 30, milesPerHour: 3, milesPerTurn: 12, milesPerForcedTurn: 12 },
      { from: 40, milesPerHour: 4, milesPerTurn: 15, milesPerForcedTurn: 12 },
    ],
  },
  paceBasis: 1,
  defaultPace: "normal",
  paces: {
    normal: { speed: 1 },
    fast: {
      speed: 1.5,
      navigationDC: 4,
      strain: { dc: 10, dcStep: 2, everyHours: 4 },
      checks: { perception: "disadvantage", survival: "disadvantage", stealth: "impossible", tracking: "advantage" },
      memory: "none",
    },
    cautious: { speed: 0.75, ...CAUTIOUS },
    exploring: { speed: 0.5, ...EXPLORING },
    "cautious-exploring": { speed: 0.375, ...CAUTIOUS, ...EXPLORING },
  },
  forcedMarch: { afterHours: 8, everyHours: 4, usualHours: 12, dc: 10, dcPerDay: 2, graceHours: 1 },
  mounts: MOUNTS_BY_WATCH,
  terrains: TERRAINS,
  paths: PATHS,
  conditions: CONDITIONS,
};
