// Signalling on a static host: Trystero over several Nostr servers at once, of which one is enough.

import { createTopicStrategy } from '@trystero-p2p/core';
import { NostrServer } from './nostrServer';
import { ServerClock } from './serverClock';
import type { Signalling } from './signalling';
import type { Switchboard } from './switchboard';

/** Some public servers take only eight events a minute from an address. */
const ANNOUNCE_EVERY = 20_000;

export function overNostr(
  configuration: RTCConfiguration,
  urls: string[],
  switchboard: Switchboard,
): Signalling {
  const clock = new ServerClock();
  const servers = urls.map((url) => new NostrServer(url, clock));
  const joinRoom = createTopicStrategy(
    switchboard.around<NostrServer>({
      steadyAnnounceIntervalMs: ANNOUNCE_EVERY,
      init: () => servers,
      subscribeTopic: (server, topic, hear) =>
        server.subscribe(topic, (text) => void hear(topic, text)),
      publishTopic: (server, topic, message, { kind }) =>
        server[kind === 'announce' ? 'announce' : 'publish'](topic, String(message)),
    }),
  );
  return {
    get connected() {
      return servers.some(({ working }) => working);
    },
    get objection() {
      return this.connected ? null : (servers.find((each) => each.objection)?.objection ?? null);
    },
    configuration,
    join: (code, config) => joinRoom(config, code),
    list: null,
    unlisted: null,
    close() {
      for (const server of servers) server.close();
    },
  };
}
