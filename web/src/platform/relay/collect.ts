// Fetches the replay or arena that a code names from the locker, or says why it cannot be had.

import { codeOf } from '@tinfront/relay/code';
import { takeFromLocker } from './client';
import { RelayError } from './config';

export interface Wanted {
  what: 'Replay' | 'Arena';
  code: string;
  /** What is wrong with the link, if it was meant to carry the thing itself. */
  flaw?: Error | undefined;
}

/** For what is not on this device. Rejects with a message for the player. */
export async function collect(
  { what, code, flaw }: Wanted,
  signal?: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Uint8Array> {
  const { bytes } = await takeFromLocker(code, signal, onProgress).catch((error: unknown) => {
    if (!(error instanceof RelayError)) throw error;
    const absent = error.reason === 'no-relay' || error.reason === 'not-found';
    if (flaw) throw absent ? flaw : new Error(`${flaw.message} ${error.message}`);
    const why = error.reason === 'no-relay' ? 'Ask for the full link or the file.' : error.message;
    throw new Error(`${what} ${code} is not on this device. ${why}`);
  });
  if (codeOf(bytes) === code) return bytes;
  throw new Error(`${what} ${code} came from the relay damaged. Try again, or ask for the file.`);
}
