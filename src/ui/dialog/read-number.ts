import { Refusal } from "../../engine/refusal";
import { formatNumber } from "../../foundry/text/i18n";
import type { Field } from "./section";

interface Range {
  min: number;
  max: number;
  whole?: boolean;
  /** The words that may follow the number, by how they begin, and what each is worth in the field's own unit. */
  units?: Record<string, number>;
}

/** A decimal comma is fine, but "1,200" could be either of two numbers. */
const TYPED_NUMBER = /^(?!\d*[1-9]\d*,\d{3}\b)(\d+(?:[.,]\d*)?|[.,]\d+)\s*(\p{L}*)\.?$/u;

/** A number as a GM types it. undefined: the field is blank. */
export function readNumber(
  { value, label }: Field,
  { min, max, whole = false, units = {} }: Range,
): number | undefined {
  const text = value.trim().toLowerCase();
  if (text === "") return undefined;
  const [, digits = "NaN", word = ""] = TYPED_NUMBER.exec(text) ?? [];
  const worth = word === "" ? 1 : Object.entries(units).find(([start]) => word.startsWith(start))?.[1];
  const number = Number(digits.replace(",", ".")) * (worth ?? NaN);
  if (number >= min && number <= max && (!whole || Number.isInteger(number))) return number;
  const range = { min: formatNumber(min), max: formatNumber(max) };
  throw new Refusal(whole ? "not-a-whole-number" : "not-a-number", { label, value: value.slice(0, 40), ...range });
}

/** A number for a field, in a form that `readNumber` reads back. */
export function fieldText(value: number | null | undefined): string {
  return typeof value === "number" ? String(Math.round(value * 100) / 100) : "";
}
