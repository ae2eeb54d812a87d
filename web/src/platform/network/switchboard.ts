// Trystero dials everyone whom it hears announced. This keeps from it what one spoke hears of
// another, so that a link is made only where one end is a hub.

import type { TopicStrategyAdapter } from '@trystero-p2p/core';
import * as v from 'valibot';

/** Trystero ignores a field that it does not know, so pages of any version still meet. */
const FromSpoke = v.pipe(v.string(), v.parseJson(), v.object({ spoke: v.literal(true) }));

export class Switchboard {
  /** A newcomer is a spoke: the hubs will answer it. */
  #hub = false;
  /** Whether a spoke has been ignored since we were last a hub. */
  #missed = false;
  /** What sends our announcement again, for each server and topic in use. */
  readonly #announcers = new Map<unknown, Map<string, () => void>>();

  /** A new hub calls those whom it has ignored, since their next announcement may be far off. */
  setHub(hub: boolean): void {
    this.#hub = hub;
    if (!hub || !this.#missed) return;
    this.#missed = false;
    for (const topics of this.#announcers.values()) {
      for (const announce of topics.values()) announce();
    }
  }

  /** The same adapter, with announcements marked as they go out and sifted as they come in. */
  around<Server>(adapter: TopicStrategyAdapter<Server>): TopicStrategyAdapter<Server> {
    return {
      ...adapter,
      subscribeTopic: async (server, topic, hear, context) => {
        const sift: typeof hear = (on, text) => (this.#passes(text) ? hear(on, text) : undefined);
        const stop = await adapter.subscribeTopic(server, topic, sift, context);
        return () => {
          this.#announcers.get(server)?.delete(topic);
          stop();
        };
      },
      publishTopic: (server, topic, message, context) => {
        if (context.kind !== 'announce')
          return adapter.publishTopic(server, topic, message, context);
        const announce = (): void => {
          const marked = JSON.stringify({ ...JSON.parse(String(message)), spoke: !this.#hub });
          void adapter.publishTopic(server, topic, marked, context);
        };
        const topics = this.#announcers.get(server) ?? new Map();
        this.#announcers.set(server, topics.set(topic, announce));
        return announce();
      },
    };
  }

  #passes(message: unknown): boolean {
    const ignored = !this.#hub && v.safeParse(FromSpoke, message).success;
    this.#missed ||= ignored;
    return !ignored;
  }
}
