// The engine in one module, as tests, the dev server and frozen engines have it. A release of the
// site puts `engine-in-parts.ts` in this file's place.

/** What reads replays, and the code for armies, vehicles, peers and the editor. */
export type Part = 'replays' | 'rest';

export function hasPart(_part: Part): boolean {
  return true;
}

export function loadPart(_part: Part): Promise<void> {
  return Promise.resolve();
}
