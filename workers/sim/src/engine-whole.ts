// The engine in one module, as tests, the dev server and frozen engines have it. A release of the
// site puts `engine-in-parts.ts` in this file's place.

export function hasRest(): boolean {
  return true;
}

export function loadRest(): Promise<void> {
  return Promise.resolve();
}
