// The time to put on what is sent to a server that checks it. It is the device's own until a server
// objects, and then that of the site, which has already been contacted and needs no new host.

import { PATHS } from '@tinfront/relay/protocol';

const TIMEOUT = 5000;

export class ServerClock {
  #ahead = 0;
  #setting: Promise<void> | null = null;

  /** In seconds since 1970. */
  get now(): number {
    return Math.floor((Date.now() + this.#ahead) / 1000);
  }

  /** Sets it by the site's `Date` header, or leaves it as it is if there is none to be had. */
  set(): Promise<void> {
    this.#setting ??= this.#ask().finally(() => {
      this.#setting = null;
    });
    return this.#setting;
  }

  async #ask(): Promise<void> {
    // A stored answer would carry the time at which it was stored. The service worker ignores HEAD.
    const response = await fetch(`${PATHS.config}?${crypto.randomUUID()}`, {
      method: 'HEAD',
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT),
    }).catch(() => null);
    const time = Date.parse(response?.headers.get('Date') ?? '');
    if (time) this.#ahead = time - Date.now();
  }
}
