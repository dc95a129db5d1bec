import { OVERLAND_REFUSAL } from "../../lang/en.json";

export type RefusalCode = keyof typeof OVERLAND_REFUSAL;
export type RefusalFacts = Readonly<Record<string, string | number>>;

/** Bad input, or an order that cannot be carried out. The message is English; Foundry translates it by `code`. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly facts: RefusalFacts;

  constructor(code: RefusalCode, facts: RefusalFacts = {}) {
    super(OVERLAND_REFUSAL[code].replace(/\{(\w+)\}/g, (_placeholder, key: string) => String(facts[key])));
    this.code = code;
    this.facts = facts;
  }
}
