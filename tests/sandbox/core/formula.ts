/** Dice formulas: NdM with kh or kl, numbers, + - * /, brackets and @data. */
import type { Data } from "./environment";
import { getProperty } from "./objects";

export interface DieTerm {
  number: number;
  faces: number;
  modifiers: string[];
}

export function replaceFormulaData(formula: string, data: Data = {}): string {
  return formula.replace(/@([\w.-]*\w)/g, (_, path) => String(getProperty(data, path) ?? 0));
}

/** Works out a formula, asking `totalOf` for each dice term from left to right. Throws if it is not one. */
export function calculate(formula: string, totalOf: (term: DieTerm) => number): number {
  const tokens = formula.replace(/\[[^\]]*]/g, "").match(/\d*d\d+(?:k[hl]?\d*)?|\d*\.?\d+|\S/gi) ?? [];
  const take = (...wanted: string[]) => (wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined);
  const unreadable = () => new Error(`The formula "${formula}" cannot be parsed.`);

  function operand(): number {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -operand() : operand();
    if (take("(")) {
      const inner = sum();
      if (!take(")")) throw unreadable();
      return inner;
    }
    const token = tokens.shift()?.toLowerCase() ?? "";
    const [, number, faces, keep] = /^(\d*)d(\d+)(.*)/.exec(token) ?? [];
    if (faces) return totalOf({ number: Number(number || 1), faces: Number(faces), modifiers: keep ? [keep] : [] });
    if (!/\d/.test(token)) throw unreadable();
    return Number(token);
  }
  function product(): number {
    let value = operand();
    for (let sign; (sign = take("*", "/"));) value = sign === "*" ? value * operand() : value / operand();
    return value;
  }
  function sum(): number {
    let value = product();
    while (["+", "-"].includes(tokens[0] ?? "")) value += product();
    return value;
  }

  const total = sum();
  if (tokens.length) throw unreadable();
  return total;
}
