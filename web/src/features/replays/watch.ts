// Finds a replay and starts it playing. Each of these rejects with a message for the player.

import { bytesOf, findByCode, receiveReplay } from '../../game/replays/library';
import { type ReplayLink, readLink } from '../../game/replays/link';
import { collect } from '../../platform/relay/collect';
import { waitFor } from '../../ui/waiting';
import { watchReplay } from './theatre/open';

export { watchReplay };

export async function watchLink(pasted: string): Promise<void> {
  return watchFound(readLink(pasted));
}

/** Plays what a link carries, or else what its code names, and keeps it once the engine accepts it. */
export async function watchFound(link: ReplayLink): Promise<void> {
  const bytes = link.bytes ?? (await lookUp(link));
  await watchReplay(bytes, link);
  await receiveReplay(bytes);
}

function lookUp({ code, flaw }: ReplayLink): Promise<Uint8Array> {
  return waitFor('Fetching the replay', async (signal, report) => {
    const entry = await findByCode(code);
    return entry ? bytesOf(entry) : collect({ what: 'Replay', code, flaw }, signal, report);
  });
}
