import { chooseParty } from "../../commands/draft";
import { templatePath } from "../../foundry/module";
import { readLedger } from "../../foundry/store/ledger";
import { notifyError } from "../../foundry/text/notify";
import { followWorld } from "../dialog/follow-world";
import { isTag } from "../elements";
import { currentOutlook, journeyContext, type Outlook } from "./outlook";
import { ProposalForm } from "./proposal-form";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

/** The players' window. It writes nothing but their own proposal. */
class JourneyView extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "overland-travel",
    classes: ["overland", "overland-travel", "overland-journey"],
    window: { title: "OVERLAND.Players.View.Title", icon: "fa-solid fa-person-hiking" },
    position: { width: 500, top: 60, left: 110 },
    actions: { point: JourneyView.#onAction, propose: JourneyView.#onAction, withdraw: JourneyView.#onAction },
  };

  static override PARTS = {
    journey: { template: templatePath("players/journey") },
    proposal: { template: templatePath("players/propose") },
  };

  readonly #form = new ProposalForm();
  #outlook: Outlook | null = null;
  #contexts: Record<string, object | undefined> = {};
  #stopFollowing: (() => void) | null = null;
  #queued = false;

  static async #onAction(this: JourneyView, event: PointerEvent, target: HTMLElement): Promise<void> {
    const { action } = target.dataset;
    if (event.detail > 1 || !this.#outlook) return;
    if (action === "point") this.#form.point(this.#outlook, this.#refresh);
    else await this.#form[action === "propose" ? "propose" : "withdraw"](this.#outlook).catch(notifyError);
    this.#refresh();
  }

  async open(): Promise<void> {
    this.#changedParts();
    await this.render({ force: true });
    this.#stopFollowing ??= followWorld(this.#refresh);
  }

  /** A list that is drawn again closes under the player's hand, so a part that has not changed is left alone. */
  #changedParts(): string[] {
    const [before, outlook] = [this.#contexts, currentOutlook()];
    this.#outlook = outlook;
    this.#contexts = outlook ? { journey: journeyContext(outlook), proposal: this.#form.context(outlook) } : {};
    return Object.keys(JourneyView.PARTS).filter(
      (id) => JSON.stringify(before[id]) !== JSON.stringify(this.#contexts[id]),
    );
  }

  readonly #refresh = (): void => {
    if (this.#queued) return;
    this.#queued = true;
    Promise.resolve()
      .then(async () => {
        this.#queued = false;
        // The world is in flux while a journey is being written.
        const parts = this.#stopFollowing && !readLedger().pending ? this.#changedParts() : [];
        if (parts.length > 0) await this.render({ parts });
      })
      .catch(notifyError);
  };

  protected override _preparePartContext(partId: string, context: RenderContext): Promise<RenderContext> {
    return Promise.resolve({ ...context, ...this.#contexts[partId] });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (!isTag(target, "select") || !this.#outlook) return;
      if (target.name === "party") chooseParty(target.value);
      else this.#form.edit(this.#outlook, target.name, target.value);
      this.#refresh();
    });
  }

  protected override _onClose(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = null;
    this.#form.stopPointing();
  }
}

let journeyView: JourneyView | undefined;

export function openJourneyView(): Promise<void> {
  return (journeyView ??= new JourneyView()).open();
}
