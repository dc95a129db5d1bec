import { rollDie } from "./dice";
import type { Data } from "./environment";
import { calculate, type DieTerm, replaceFormulaData } from "./formula";
import { CONFIG } from "./globals";
import { knownKeys, strictClass } from "./strict";
import { escapeHTML } from "./utils";

const MAX_DICE = 999;

class Die {
  number = 1;
  faces = 6;
  modifiers: string[] = [];
  results: { result: number; active: boolean; discarded?: boolean }[] = [];

  constructor(data: Partial<Die>) {
    Object.assign(this, data);
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total(): number {
    return this.values.reduce((total, value) => total + value, 0);
  }
}
strictClass(Die);

function rolled(term: DieTerm, faceOf: (faces: number) => number): Die {
  if (term.number > MAX_DICE) throw new Error(`A dice term cannot have more than ${MAX_DICE} results.`);
  const results = Array.from({ length: term.number }, () => ({ result: faceOf(term.faces), active: true }));
  const [keep, lowest, count] = /kh?(l?)(\d*)/.exec(term.modifiers[0] ?? "") ?? [];
  const ranked = results.toSorted((a, b) => (lowest ? a.result - b.result : b.result - a.result));
  if (keep) for (const die of ranked.slice(Number(count || 1))) Object.assign(die, { active: false, discarded: true });
  return new Die({ ...term, results });
}

export class Roll {
  static replaceFormulaData = replaceFormulaData;
  static create(formula: string, data: Data = {}, options: Data = {}): Roll {
    return new this(formula, data, options);
  }
  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new Roll(formula).evaluateSync({ minimize: true }).total);
    } catch {
      return false;
    }
  }
  static fromData({ formula, options, total, terms, evaluated }: Data): Roll {
    const dice = terms.map((term: Data) => new Die(term));
    return Object.assign(new this(formula, {}, options), { total, dice, _evaluated: evaluated });
  }
  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  readonly formula: string;
  dice: Die[] = [];
  total: number | undefined = undefined;
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.formula = replaceFormulaData(formula, data).replace(/\+\s*-/g, "- ");
    calculate(this.formula, (term) => this.dice.push(new Die(term)));
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate(options: Data = {}): Promise<this> {
    knownKeys("Roll#evaluate", options, ["minimize", "maximize", "allowStrings", "allowInteractive"]);
    return this.#evaluate(options);
  }

  evaluateSync(options: Data = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.#evaluate(options);
    throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
  }

  #evaluate({ minimize, maximize }: Data): this {
    if (this._evaluated) throw new Error("This Roll has already been evaluated and is now immutable.");
    const faceOf = (faces: number) => (minimize ? 1 : maximize ? faces : rollDie(faces));
    this.dice = [];
    this.total = calculate(this.formula, (term) => {
      this.dice.push(rolled(term, faceOf));
      return this.dice.at(-1)!.total;
    });
    this._evaluated = true;
    return this;
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    return rollHTML(this, isPrivate);
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}) {
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), ...data, rolls: [this] };
    const { documentClass } = CONFIG.ChatMessage;
    return create ? documentClass.create(message, options) : new documentClass(message).toObject();
  }

  toJSON(): Data {
    const { formula, options, total, dice: terms, _evaluated: evaluated } = this;
    return { class: this.constructor.name, formula, options, total, terms, evaluated };
  }
}
strictClass(Roll);

export function rollHTML({ formula, total }: Roll, isPrivate: boolean): string {
  return `<div class="dice-roll"><div class="dice-formula">${isPrivate ? "???" : escapeHTML(formula)}</div>
    <div class="dice-total">${isPrivate ? "?" : total}</div></div>`;
}
