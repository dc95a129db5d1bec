import * as v from "valibot";
import { MAX_ACTION_POINTS } from "../journey/formation";
import { parseOrRefuse } from "../parse";
import { listOf, MAX_PARTY_SIZE } from "../plan";
import { Refusal } from "../refusal";
import { numberBetween, wholeBetween } from "../rules/schema";
import { spreadOut } from "./line";
import { acresInHex, acresPerDay } from "./search";

export interface LineRolls {
  /** 3d6. */
  spreadRoll: number;
  /** Takes 1 from `spreadRoll`. */
  firstHour?: boolean;
  /** Each with their d20. */
  members: { name: string; roll: number }[];
}

export interface LineOfMarch {
  yards: number;
  members: { name: string; yardsFromRear: number }[];
}

export interface SearchPlan {
  /** Each group's action points. */
  groups: number[];
  acres?: number;
  /** The width of a hex, in place of `acres`. */
  hexMiles?: number;
}

const LineSchema = v.object({
  spreadRoll: wholeBetween(3, 18),
  firstHour: v.optional(v.boolean(), false),
  members: v.unknown(),
});
const MembersSchema = v.pipe(v.array(v.object({ name: v.string(), roll: wholeBetween(1, 20) })), v.minLength(1));

const SearchSchema = v.object({
  groups: v.unknown(),
  acres: v.optional(numberBetween(0, 1e9)),
  hexMiles: v.optional(numberBetween(0, 1000)),
});
const GroupsSchema = v.pipe(v.array(wholeBetween(1, MAX_ACTION_POINTS)), v.minLength(1));

export function lineOfMarch(input: LineRolls): LineOfMarch {
  const { spreadRoll, firstHour, ...given } = parseOrRefuse(LineSchema, input, "line");
  const members = parseOrRefuse(MembersSchema, listOf(given.members, "members", MAX_PARTY_SIZE), "members");
  const rolls = members.map(({ roll }) => roll);
  const yards = spreadOut(spreadRoll, firstHour, rolls);
  return {
    yards: Math.max(...yards),
    members: members.map(({ name }, index) => ({ name, yardsFromRear: yards[index] ?? 0 })),
  };
}

export function searchArea(input: SearchPlan): { acresPerDay: number; days: number } {
  const { acres, hexMiles, ...given } = parseOrRefuse(SearchSchema, input, "search");
  const groups = parseOrRefuse(GroupsSchema, listOf(given.groups, "groups", MAX_PARTY_SIZE), "groups");
  if ((acres === undefined) === (hexMiles === undefined)) throw new Refusal("search-area");
  const rate = acresPerDay(groups);
  return { acresPerDay: rate, days: (acres ?? acresInHex(hexMiles ?? 0)) / rate };
}
