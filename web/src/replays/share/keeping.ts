// A clip exists nowhere else, so one that is shared or saved in any form goes into the library.

import { alertError, notify } from '../../ui/notices';
import { readHeader } from '../header';
import { receiveReplay } from '../library';

export function keepIfClip(bytes: Uint8Array): void {
  if (!readHeader(bytes).clip) return;
  receiveReplay(bytes, 'played').then((outcome) => {
    if (outcome === 'added') notify('The clip is kept under Replays.');
  }, alertError);
}
