import { templatePath } from "../../../foundry/module";
import { type Check, expectSame } from "../check";
import type { Scratch } from "../scratch";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const MARKUP = "<b>A & B</b>";

/** An unseen window that counts what reaches it. */
class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["overland", "overland-probe"],
    position: { width: 200 },
    actions: { count: Probe.#onAction },
  };

  static override PARTS = {
    first: { template: templatePath("self-check/probe") },
    second: { template: templatePath("self-check/probe") },
  };

  readonly counts = { frames: 0, actions: 0 };

  static #onAction(this: Probe): void {
    this.counts.actions++;
  }

  find(part: string, selector: string): HTMLElement | null {
    return this.element.querySelector(`[data-application-part=${part}] ${selector}`);
  }

  protected override _preparePartContext(part: string, context: RenderContext): Promise<RenderContext> {
    return Promise.resolve({ ...context, part, choices: [{ key: "a", name: MARKUP }] });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.counts.frames++;
  }
}

async function openProbe(scratch: Scratch): Promise<Probe> {
  const focused = document.activeElement?.id ?? "";
  const probe = new Probe();
  scratch.afterwards(() => {
    void probe.close({ animate: false });
    document.getElementById(focused)?.focus();
  });
  await probe.render({ force: true });
  return probe;
}

export const WINDOW_CHECKS: Record<string, Check> = {
  async parts(scratch) {
    const probe = await openProbe(scratch);
    const [first, second] = [probe.find("first", "select"), probe.find("second", "select")];
    first?.focus();
    // A browser window in the background has no focus to keep.
    const hadFocus = first?.matches(":focus");
    await probe.render({ parts: ["first"] });
    expectSame("render({parts})", [first?.isConnected, second?.isConnected], [false, true]);
    if (hadFocus) expectSame("focus", probe.find("first", "select:focus") !== null, true);
  },

  async reopening(scratch) {
    const probe = await openProbe(scratch);
    await probe.close({ animate: false });
    await probe.render();
    expectSame("rendered", probe.rendered, false);
    await probe.render({ force: true });
    probe.find("second", "button")?.click();
    expectSame("actions", probe.counts, { frames: 2, actions: 1 });
  },

  async templates(scratch) {
    const probe = await openProbe(scratch);
    const option = probe.find("first", "option:checked");
    expectSame("selectOptions", [option?.getAttribute("value"), option?.textContent], ["a", MARKUP]);
    expectSame("and, or, not, eq, ne, ifThen", probe.find("first", "button")?.textContent, "yes");
  },

  async styles(scratch) {
    const button = (await openProbe(scratch)).find("first", "button");
    const style = button && getComputedStyle(button);
    expectSame("CSS", [style?.display, style?.minHeight], ["grid", "7px"]);
  },
};
