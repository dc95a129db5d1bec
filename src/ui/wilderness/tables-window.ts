import * as v from "valibot";
import { type Assignment, AssignmentSchema, ENCOUNTER_KINDS, LIGHTS } from "../../engine/wilderness/tables";
import { templatePath } from "../../foundry/module";
import { currentRules } from "../../foundry/rules";
import { t } from "../../foundry/text/i18n";
import { namesIn } from "../../foundry/text/names";
import { saveAssignments, storedAssignments } from "../../foundry/wilderness/tables";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;
type Options = Record<string, string>;

const labelled = (group: string, ids: readonly string[]): Options =>
  Object.fromEntries(ids.map((id) => [id, t(`Wilderness.Tables.${group}.${id}`)]));

function optionsByField(): Record<keyof Assignment, Options> {
  const rules = currentRules();
  const any = { "": t("Wilderness.Tables.Any") };
  return {
    tableUuid: Object.fromEntries(game.tables.map(({ uuid, name }) => [uuid, name])),
    kind: labelled("Kind", ENCOUNTER_KINDS),
    sceneId: { ...any, ...Object.fromEntries(game.scenes.map(({ id, name }) => [id, name])) },
    terrain: { ...any, ...namesIn(rules, "terrains") },
    path: { ...any, ...namesIn(rules, "paths") },
    light: { ...any, ...labelled("Light", LIGHTS) },
  };
}

/** Where the GM says which Roll Table is drawn from where, and when. */
export class TablesWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "overland-tables",
    classes: ["overland", "overland-tables"],
    tag: "form",
    window: {
      title: "OVERLAND.Wilderness.Tables.Title",
      icon: "fa-solid fa-table-list",
      contentClasses: ["standard-form"],
    },
    position: { width: 860 },
    form: { handler: TablesWindow.#onSubmit, closeOnSubmit: true },
    actions: { addRow: TablesWindow.#onAdd, removeRow: TablesWindow.#onRemove },
  };

  static override PARTS = {
    rows: { template: templatePath("wilderness/tables"), scrollable: [""] },
    footer: { template: "templates/generic/form-footer.hbs" },
  };

  #rows = storedAssignments() ?? [];

  static async #onSubmit(this: TablesWindow): Promise<void> {
    await saveAssignments(this.#rowsInForm());
  }

  static async #onAdd(this: TablesWindow): Promise<void> {
    const tableUuid = game.tables.contents[0]?.uuid ?? "";
    this.#rows = [
      ...this.#rowsInForm(),
      { tableUuid, kind: "wandering", sceneId: "", terrain: "", path: "", light: "" },
    ];
    await this.render({ parts: ["rows"] });
    this.element.querySelector<HTMLElement>("tbody tr:last-child select")?.focus();
  }

  static async #onRemove(this: TablesWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    this.#rows = this.#rowsInForm().toSpliced(Number(button.dataset.index), 1);
    await this.render({ parts: ["rows"] });
    this.element.querySelector<HTMLElement>('[data-action="addRow"]')?.focus();
  }

  protected override _prepareContext(): Promise<RenderContext> {
    const fields = Object.entries(optionsByField());
    const label = (field: string): string => t(`Wilderness.Tables.Field.${field}`);
    const context = {
      tabs: {},
      isUnreadable: storedAssignments() === null,
      hasTables: game.tables.size > 0,
      headings: fields.map(([field]) => label(field)),
      rows: this.#rows.map((row: Options, index) =>
        fields.map(([field, options]) => {
          const value = row[field] ?? "";
          // What has been deleted since is kept until the GM changes it.
          const offered = value in options ? options : { ...options, [value]: t("Wilderness.Tables.Missing") };
          return { name: `${index}.${field}`, label: label(field), value, options: offered };
        }),
      ),
      buttons: [{ type: "submit", icon: "fa-solid fa-floppy-disk", label: "OVERLAND.Wilderness.Tables.Save" }],
    };
    return Promise.resolve(context);
  }

  #rowsInForm(): Assignment[] {
    const values = this.form ? new foundry.applications.ux.FormDataExtended(this.form).object : {};
    return v.parse(v.array(AssignmentSchema), Object.values(foundry.utils.expandObject(values)));
  }
}
