import { MAP_FORMAT } from "../../engine/map/data";
import { MAP_FLAG, type Patch, patched, updateScene } from "./stored";

/** Writes a scene's map, one batch in flight at a time. What comes in meanwhile goes out together in the next. */
export class MapWriter {
  readonly #scene: Scene;
  readonly #afterBatch: () => void;
  #inFlight: Patch = {};
  #next: { patch: Patch; written: Promise<void> } | undefined;
  #idle: Promise<unknown> = Promise.resolve();

  /** `afterBatch` is called whether the batch was written, vetoed or failed. */
  constructor(scene: Scene, afterBatch: () => void) {
    this.#scene = scene;
    this.#afterBatch = afterBatch;
  }

  /** All that has been asked for and is not yet in the scene. */
  get unsaved(): Patch {
    return patched(this.#inFlight, this.#next?.patch ?? {});
  }

  write(patch: Patch): Promise<void> {
    this.#next ??= { patch: {}, written: this.#idle.then(() => this.#send()) };
    this.#next.patch = patched(this.#next.patch, patch);
    this.#idle = Promise.allSettled([this.#next.written]);
    return this.#next.written;
  }

  async #send(): Promise<void> {
    this.#inFlight = this.#next?.patch ?? {};
    this.#next = undefined;
    try {
      await updateScene(this.#scene, { [MAP_FLAG]: structuredClone({ version: MAP_FORMAT, ...this.#inFlight }) });
    } finally {
      this.#inFlight = {};
      this.#afterBatch();
    }
  }
}
