/** Long work that can be put down at each `yield`. It may yield the best answer that it has so far. */
export type Work<Result, Draft = never> = Generator<Draft | undefined, Result, undefined>;

export interface Slicing<Draft> {
  signal?: AbortSignal | undefined;
  /** Called after a slice in which the work had something to show. */
  onDraft?: (draft: Draft) => void;
}

/** Half a frame, which leaves the other half to the page. */
const SLICE_MILLISECONDS = 6;

/** Lets the page draw and take input. A timer would do, but browsers hold those back by 4 ms or more. */
function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Rejects with the signal's reason once it is aborted. The clock decides only when to pause, never a figure. */
export async function inSlices<Result, Draft>(
  work: Work<Result, Draft>,
  { signal, onDraft }: Slicing<Draft> = {},
): Promise<Result> {
  for (;;) {
    await giveWay();
    signal?.throwIfAborted();
    const endsAt = performance.now() + SLICE_MILLISECONDS;
    let draft: Draft | undefined;
    while (performance.now() < endsAt) {
      const step = work.next();
      if (step.done) return step.value;
      draft = step.value ?? draft;
    }
    if (draft !== undefined) onDraft?.(draft);
  }
}
