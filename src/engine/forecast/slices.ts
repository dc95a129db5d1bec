/** Long work that can be put down at each `yield`. It may yield the best answer that it has so far. */
export type Work<Result, Draft = never> = Generator<Draft | undefined, Result, undefined>;

export interface Slicing<Draft> {
  signal?: AbortSignal | undefined;
  /** Called after a slice in which the work had something to show. */
  onDraft?: (draft: Draft) => void;
}

/** A third of a frame, which leaves the rest to the page. */
const SLICE_MILLISECONDS = 5;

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

/** All work takes turns in one line, so that however much there is, the page waits for one slice at most. */
let line: Promise<unknown> = Promise.resolve();

function inTurn<Result>(slice: () => Result): Promise<Result> {
  const turn = line.then(giveWay).then(slice);
  line = turn.catch(() => undefined);
  return turn;
}

/** Rejects with the signal's reason once it is aborted. The clock decides only when to pause, never a figure. */
export async function inSlices<Result, Draft>(
  work: Work<Result, Draft>,
  { signal, onDraft }: Slicing<Draft> = {},
): Promise<Result> {
  function slice(): IteratorResult<Draft | undefined, Result> {
    signal?.throwIfAborted();
    const endsAt = performance.now() + SLICE_MILLISECONDS;
    let draft: Draft | undefined;
    do {
      const step = work.next();
      if (step.done) return step;
      draft = step.value ?? draft;
    } while (performance.now() < endsAt);
    return { value: draft };
  }

  for (;;) {
    const step = await inTurn(slice);
    if (step.done) return step.value;
    if (step.value !== undefined) onDraft?.(step.value);
  }
}
