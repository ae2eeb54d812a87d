// Watches the connections that Trystero opens: gives each the newest ICE servers, and hangs up on
// one that does not connect, so that it is dialled again.

const DIAL_LIMIT = 12_000;
/** One who is still trying fails again well within this, so after it they have given up. */
const FAILURE_STANDS = 3 * DIAL_LIMIT;

interface Attempt {
  /** The code that its offer and answer are encrypted with, which its peer must therefore know. */
  code: string;
  since: number;
  answered: boolean;
}

export class Dialler {
  /** How many times a peer answered but no path to it was found. */
  failures = 0;
  readonly #configuration: () => RTCConfiguration;
  readonly #dialling = new Map<RTCPeerConnection, Attempt>();
  readonly #all = new Set<RTCPeerConnection>();
  #now = 0;
  #failedAt: number | null = null;

  /** `configuration` is asked for each connection, because TURN credentials expire. */
  constructor(configuration: () => RTCConfiguration) {
    this.#configuration = configuration;
  }

  /** For Trystero's `rtcPolyfill`, in the room with this code. */
  connectionFor(code: string): typeof RTCPeerConnection {
    const dialler = this;
    return class extends RTCPeerConnection {
      constructor() {
        super(dialler.#configuration());
        dialler.#watch(this, code);
      }
    };
  }

  /** Whether any connection is still being made. */
  get busy(): boolean {
    return this.#dialling.size > 0;
  }

  /** Whether the last connection to be settled was a failure, and a recent one. */
  get blocked(): boolean {
    return this.#failedAt !== null && this.#now - this.#failedAt < FAILURE_STANDS;
  }

  /** Gives the code that a connection was dialled under, once: after that its channels are spent. */
  claim(connection: RTCPeerConnection): string | undefined {
    const code = this.#dialling.get(connection)?.code;
    if (this.#dialling.delete(connection)) this.#failedAt = null;
    return code;
  }

  beat(now: number): void {
    this.#now = now;
    for (const [connection, { since, answered }] of this.#dialling) {
      if (connection.connectionState !== 'closed' && now - since < DIAL_LIMIT) continue;
      this.#dialling.delete(connection);
      if (answered) {
        this.failures += 1;
        this.#failedAt = now;
      }
      hangUp(connection);
    }
    for (const connection of this.#all) {
      if (connection.connectionState === 'closed') this.#all.delete(connection);
    }
  }

  hangUpAll(): void {
    for (const connection of this.#all) hangUp(connection);
    this.#all.clear();
    this.#dialling.clear();
  }

  #watch(connection: RTCPeerConnection, code: string): void {
    const attempt = { code, since: this.#now, answered: false };
    this.#dialling.set(connection, attempt);
    this.#all.add(connection);
    connection.addEventListener('signalingstatechange', () => {
      attempt.answered ||= connection.remoteDescription !== null;
    });
  }
}

/** Closes a connection and tells Trystero, as browsers raise no event for our own `close`. */
export function hangUp(connection: RTCPeerConnection): void {
  connection.close();
  connection.dispatchEvent(new Event('connectionstatechange'));
}
