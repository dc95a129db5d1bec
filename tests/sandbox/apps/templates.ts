import Handlebars from "handlebars";
import type { Data } from "../core/environment";
import { i18n, label } from "../core/i18n";
import { fetchFile } from "../core/module-loader";
import { knownKeys, violation } from "../core/strict";
import { markup } from "./html";

const RUNTIME_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };
const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** Fetches a template once. It is then also a partial, under its id or else its path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const compile = async () => Handlebars.compile(await (await fetchFile(path)).text(), { preventIndent: true });
  if (!compiled.has(path)) compiled.set(path, compile());
  const template = await compiled.get(path)!;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export const renderTemplate = async (path: string, data: Data = {}): Promise<string> =>
  (await getTemplate(path))(data, RUNTIME_OPTIONS);

function selectOptions(choices: Data, { hash }: Data): Handlebars.SafeString {
  knownKeys("selectOptions", hash, ["selected", "localize", "valueAttr", "labelAttr", "inverted", "blank", "sort"]);
  const { valueAttr = "value", labelAttr = "label" } = hash;
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]) => {
    if (typeof choice !== "object") return hash.inverted ? { value: choice, text: key } : { value: key, text: choice };
    const value = hash.valueAttr || Array.isArray(choices) ? (choice[valueAttr] ?? key) : key;
    return { value, text: choice[labelAttr], disabled: choice.disabled, group: choice.group };
  });
  const localized = (text: string) => (hash.localize ? label(text) : text);
  if (hash.sort) entries.sort((a, b) => localized(a.text).localeCompare(localized(b.text)));
  if (typeof hash.blank === "string") entries.unshift({ value: "", text: hash.blank });
  const option = ({ value, text, disabled }: Data) =>
    markup`<option value="${value}" ${selected.includes(String(value)) && "selected"} ${disabled && "disabled"}>${localized(text)}</option>`;
  const groups = [...Map.groupBy(entries, ({ group }) => group)].map(([group, members]) =>
    group ? markup`<optgroup label="${localized(group)}">${members.map(option)}</optgroup>` : members.map(option),
  );
  return new Handlebars.SafeString(markup`${groups}`.text);
}

/** Handlebars passes its options after the arguments. */
const variadic =
  (helper: (values: unknown[]) => unknown) =>
  (...args: unknown[]) =>
    helper(args.slice(0, -1));

/** Helpers are global. Core's others, pf2e's, and names that any package might take all hide a field of that name. */
const FOREIGN_HELPERS = [
  ..."editor filePicker formField formGroup formInput numberInput radioBoxes rangePicker select timeSince".split(" "),
  ..."add any capitalize includes json lower multiply nor ordinal pad percentage raw sluggify times".split(" "),
  ..."count label length name number percent text time title value".split(" "),
];

export function installHandlebars(): typeof Handlebars {
  for (const name of FOREIGN_HELPERS) {
    Handlebars.registerHelper(name, () =>
      violation(`{{${name}}} called a helper. For a field, write {{this.${name}}}.`),
    );
  }
  Handlebars.registerHelper({
    localize: (key, { hash }) =>
      Object.keys(hash).length ? i18n.format(String(key), hash) : i18n.localize(String(key)),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    concat: variadic((values) => new Handlebars.SafeString(values.join(""))),
    ifThen: (criteria, ifTrue, ifFalse) => (criteria ? ifTrue : ifFalse),
    object: ({ hash }) => hash,
    numberFormat: (value, { hash }) => (hash.sign && value >= 0 ? "+" : "") + Number(value).toFixed(hash.decimals ?? 0),
    selectOptions,
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    not: (value) => !value,
    and: variadic((values) => values.every(Boolean)),
    or: variadic((values) => values.some(Boolean)),
  });
  return Handlebars;
}
