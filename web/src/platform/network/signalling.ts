// How peers are introduced: through the site's relay, or on a static host through Nostr servers.
// Either sees only a hash of the room's code, and offers encrypted with the code.

import { UNLISTED_TOPIC } from '@tinfront/relay/protocol';
import { type BaseRoomConfig, createTopicStrategy, type Room } from '@trystero-p2p/core';
import { rtcConfiguration } from '../relay/client';
import { RelayError, siteConfig } from '../relay/config';
import { type ListEntry, openRelaySocket } from '../relay/socket';
import type { Objection } from './nostrServer';
import type { Switchboard } from './switchboard';

/** Each announcement is also the cue for any pair that failed to connect to try again. */
const ANNOUNCE_EVERY = 5000;
/** Well inside the life of TURN credentials, even when a hidden tab's timers run late. */
const RENEW_EVERY = 10 * 60_000;

export interface Signalling {
  /** Whether a newcomer could be introduced to us now. */
  readonly connected: boolean;
  /** Why not, if a server has said. */
  readonly objection: Objection | null;
  /** Always names its ICE servers, so that Trystero's own public ones are never used. */
  readonly configuration: RTCConfiguration;
  join(code: string, config: BaseRoomConfig): Room;
  /** Puts a room on the public list or takes it off. Null where there is no list. */
  readonly list: ((entry: ListEntry | null) => void) | null;
  /** Why the list leaves our room out, if it does. */
  readonly unlisted: string | null;
  close(): void;
}

/** Rejects with a `RelayError` if the site or its relay cannot be reached. */
export async function openSignalling(switchboard: Switchboard): Promise<Signalling> {
  const { relay, signalling } = await siteConfig();
  const configuration = await rtcConfiguration();
  if (relay) return overRelay(configuration, switchboard);
  if (signalling.length === 0) {
    throw new RelayError('refused', 'This site names no signalling server in its config.json.');
  }
  return (await import('./nostr')).overNostr(configuration, signalling, switchboard);
}

async function overRelay(first: RTCConfiguration, switchboard: Switchboard): Promise<Signalling> {
  const socket = await openRelaySocket();
  const joinRoom = createTopicStrategy(
    switchboard.around({
      steadyAnnounceIntervalMs: ANNOUNCE_EVERY,
      init: () => socket,
      subscribeTopic: (_, topic, hear) => socket.subscribe(topic, (text) => void hear(topic, text)),
      publishTopic: (_, topic, message) => socket.publish(topic, String(message)),
    }),
  );
  let unlisted: string | null = null;
  socket.subscribe(UNLISTED_TOPIC, (why) => {
    unlisted = why || null;
  });
  let configuration = first;
  const renewal = setInterval(async () => {
    configuration = await rtcConfiguration().catch(() => configuration);
  }, RENEW_EVERY);
  return {
    get connected() {
      return socket.connected;
    },
    objection: null,
    get configuration() {
      return configuration;
    },
    join: (code, config) => joinRoom(config, code),
    list: (entry) => socket.list(entry),
    get unlisted() {
      return unlisted;
    },
    close() {
      clearInterval(renewal);
      socket.close();
    },
  };
}
