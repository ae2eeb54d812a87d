// A failure that the game cannot run with, such as having no WebGL 2.

import { signal } from '@preact/signals';

/** Why the game cannot run, in words for the player. Null while it can. */
export const trouble = signal<string | null>(null);

export function halt(error: unknown): void {
  trouble.value = error instanceof Error ? error.message : String(error);
}

/** For the `catch` of a lazy import, whose own message is no help to a player. */
export function notDownloaded(cause: unknown): never {
  throw new Error('Part of Tinfront did not download. Check the connection and reload.', { cause });
}
