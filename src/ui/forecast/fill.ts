import { templatePath } from "../../foundry/module";

const shown = new WeakMap<Element, string>();

let partials: Promise<unknown> | undefined;

export function loadPartials(): Promise<unknown> {
  return (partials ??= foundry.applications.handlebars.loadTemplates({
    overlandChances: templatePath("forecast/chances"),
    overlandDays: templatePath("forecast/days"),
    overlandFigures: templatePath("forecast/figures"),
    overlandPlan: templatePath("forecast/plan"),
  }));
}

export async function renderForecast(template: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(`forecast/${template}`), { ...context });
}

/** Redraws figures alone as they settle, so that no button is replaced under the pointer. */
export async function fill(element: Element | null, template: string, context: object): Promise<void> {
  const json = JSON.stringify(context);
  if (!element || shown.get(element) === json) return;
  shown.set(element, json);
  const html = await renderForecast(template, context);
  if (shown.get(element) === json) element.innerHTML = html;
}
