/** Runs one thing for each id, for as long as anybody uses it. `start` returns the function that stops it. */
export function sharedById(start: (id: string) => () => void) {
  const running = new Map<string, { users: number; stop(): void }>();
  return {
    has: (id: string) => running.has(id),
    /** Returns the function that ends this use. */
    use(id: string): () => void {
      const shared = running.get(id) ?? { users: 0, stop: start(id) };
      running.set(id, shared);
      shared.users++;
      return () => {
        if (--shared.users > 0) return;
        running.delete(id);
        shared.stop();
      };
    },
  };
}
