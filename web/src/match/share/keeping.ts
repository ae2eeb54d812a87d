// A clip exists nowhere else, so one that is shared or saved in any form goes into the library.

import { readHeader } from '../../game/replays/header';
import { receiveReplay } from '../../game/replays/library';
import { alertError, notify } from '../../platform/notices';

export function keepIfClip(bytes: Uint8Array): void {
  if (!readHeader(bytes).clip) return;
  receiveReplay(bytes, 'played').then((outcome) => {
    if (outcome === 'added') notify('The clip is kept under Replays.');
  }, alertError);
}
