// Opens a replay in the theatre. It has an engine of its own, so whatever it covers goes on.

import type { Study } from '@tinfront/sim-worker';
import type { Cue } from '../../../game/replays/cue';
import { engineFor } from '../../../game/replays/engines';
import { readHeader } from '../../../game/replays/header';
import { ADDRESS_LIMIT, fullAddress, shortAddress } from '../../../game/replays/link';
import { chosenView } from '../../../game/settings/view';
import { openScreen } from '../../../platform/navigation';
import { waitFor } from '../../../ui/waiting';
import { stageLoaded } from '../../../view/stage';
import { TheatreScreen } from './TheatreScreen';
import { type Replay, Viewing } from './viewing';

/** Rejects with a message for the player. */
export async function watchReplay(bytes: Uint8Array, cue: Cue = {}): Promise<void> {
  const loaded = await waitFor('Opening the replay', (signal) => load(bytes, signal));
  const playersView = chosenView.peek();
  const viewing = new Viewing(loaded.replay, cue);
  void loaded.studied.then(({ study }) => viewing.learn(study));
  // People copy the address bar too, so it holds a link that works anywhere.
  const address = fullAddress(bytes, cue);
  openScreen(<TheatreScreen viewing={viewing} />, {
    address: address.length < ADDRESS_LIMIT ? address : shortAddress(bytes, cue),
    onClose: () => {
      viewing.replay.client.dispose();
      // Watching through someone's eyes is not asking to play that way.
      chosenView.value = playersView;
    },
  });
}

interface Loaded {
  replay: Replay;
  studied: Promise<{ study: Study }>;
}

async function load(bytes: Uint8Array, signal: AbortSignal): Promise<Loaded> {
  const header = readHeader(bytes);
  const client = await engineFor(header, signal);
  signal.addEventListener('abort', () => client.dispose());
  try {
    await stageLoaded();
    signal.throwIfAborted();
    // A short replay may be studied before the engine has answered.
    const studied = new Promise<{ study: Study }>((done) => client.on('studied', done));
    return { replay: { client, bytes, header, info: await client.watch(bytes) }, studied };
  } catch (error) {
    client.dispose();
    throw error;
  }
}
