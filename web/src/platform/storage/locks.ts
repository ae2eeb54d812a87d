// Keeps two tabs off one save. A lock ends with its tab, however that closes. A page served over
// plain HTTP has no Web Locks, and goes without.

export type Release = () => void;

/** Takes a lock if no other tab holds it. */
export function tryLock(name: string): Promise<Release | undefined> {
  if (!navigator.locks) return Promise.resolve(() => {});
  return new Promise((taken) => {
    void navigator.locks.request(name, { ifAvailable: true }, (lock) =>
      lock ? new Promise<void>((release) => taken(release)) : taken(undefined),
    );
  });
}

export async function isLocked(name: string): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some((lock) => lock.name === name);
}

/** Resolves once nobody holds the lock, or `signal` gives up the wait. */
export async function whenUnlocked(name: string, signal: AbortSignal): Promise<void> {
  await navigator.locks?.request(name, { signal }, () => {}).catch(() => {});
}
