import type { Data } from "./environment";

/** A part of the stand-in that the boot sequence finds by folder: `canvas/index.ts` and `systems/<id>/index.ts`. */
export interface Plugin {
  /** Before the world loads: register document classes and globals, and fill CONFIG. */
  install(): void;
  /** The documents of a new world, by document name. Give them ids. */
  seed?(): Record<string, Data[]> | Promise<Record<string, Data[]>>;
  /** After `setup` and before `ready`, with the shell on the page: draw, and add interface. */
  start?(slots: Slots): void | Promise<void>;
}

export interface SystemPlugin extends Plugin {
  title: string;
  version: string;
  /** What the small actor sheet and the actor list show. */
  describe(actor: Data): ActorSummary;
}

export interface ActorSummary {
  subtitle: string;
  facts: { label: string; value: string }[];
  /** Buttons for the actor's owners. */
  actions: { id: string; label: string; icon: string; run(): unknown }[];
}

/** Empty elements of the shell. */
export interface Slots {
  /** Fills the space below the top bar and left of the sidebar. */
  board: HTMLElement;
  /** Over the board's top left corner. */
  controls: HTMLElement;
  /** Over the board's top edge, right of the controls. */
  navigation: HTMLElement;
}
