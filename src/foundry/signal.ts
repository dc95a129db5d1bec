const listeners = new Set<() => void>();

/** Follows Overland's settings, parties and drafts on this client. Gives the function that stops it. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
  };
}

export function announceChange(): void {
  for (const listener of listeners) listener();
}
