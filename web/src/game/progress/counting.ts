// Adds every match that is finished to the profile. What does the work loads only then.

import type { MatchInfo } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { alertError } from '../../platform/notices';
import { load, saveValue } from '../../platform/storage/saving';
import { notDownloaded } from '../../platform/trouble';
import { practising } from '../practice';
import { shown } from '../shown';
import type { Finish } from './matchResult';

/** A finished match is stored under this and its recording's id until it has been counted. */
const OWED = 'owed/';

const settling = () => import('./settling').catch(notDownloaded);

/** `recordingId` gives the library's id for the match in hand. */
export function countMatches(client: SimClient, recordingId: () => string | undefined): void {
  let kind: MatchInfo['kind'] | undefined;
  client.on('started', ({ match }) => {
    kind = match.kind;
  });
  client.on('finished', ({ bytes }) => {
    const recording = recordingId();
    if (!kind || !recording || practising.peek()) return;
    const seat = kind === 'solo' ? 0 : (shown.peek()?.ownSeat ?? null);
    const finish: Finish = { kind, recording, seat, bytes };
    const key = OWED + recording;
    void saveValue('records', key, finish);
    settling()
      .then(({ settle }) => settle(client, finish, key))
      .catch(alertError);
  });
}

/** Counts the matches whose tab was closed as they ended. */
export async function countOwed(): Promise<void> {
  const keys = await load((db) => db.getAllKeys('records', IDBKeyRange.bound(OWED, `${OWED}~`)));
  for (const key of keys ?? []) await (await settling()).settleLate(key);
}
