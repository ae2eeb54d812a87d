// The page's connection to one worker: it waits for the engine to load, and notices when it is lost.

import { type Remote, wrap } from 'comlink';
import type { Notice } from './api.ts';
import { type Dialect, dialectOf } from './dialect.ts';
import type { Calls, Instruction, Port, Report } from './protocol.ts';

const WATCH_EVERY_MS = 1000;
/** Checks are counted, not timed, so that a sleeping device does not look like a hung worker. */
const SILENT_CHECKS_ALLOWED = 10;

/** As much of a `Worker` as the client needs. */
export interface EngineWorker extends Port {
  terminate(): void;
}

/** A call whose worker trapped or hung before it could answer. */
export class EngineLost extends Error {
  override name = 'EngineLost';
}

interface Hooks {
  onNotice(notice: Notice): void;
  onLost(cause: string): void;
}

/** One worker, from its first word until it is lost or closed. */
export class WorkerConnection {
  readonly ready: Promise<Dialect>;
  readonly #worker: EngineWorker;
  readonly #hooks: Hooks;
  readonly #calls: Remote<Calls>;
  readonly #waiting = new Set<(error: Error) => void>();
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silentChecks = 0;
  /** Further silent checks that calls under way have been allowed. */
  #excusedChecks = 0;
  #closed = false;

  constructor(worker: EngineWorker, hooks: Hooks) {
    this.#worker = worker;
    this.#hooks = hooks;
    this.#calls = wrap<Calls>(worker);
    this.ready = this.#unlessLost(
      new Promise((resolve) => {
        worker.addEventListener('message', (event) => {
          if (!this.#closed) this.#hear((event as MessageEvent<Report>).data, resolve);
        });
      }),
    );
    worker.addEventListener('error', (event) => {
      this.#lose((event as ErrorEvent).message || 'its files could not be loaded');
    });
  }

  /** Whether the engine has loaded. A call made sooner would never be answered. */
  get loaded(): boolean {
    return this.#watchdog !== undefined;
  }

  /** Makes a call, which is rejected if the worker is lost first. It may block for `seconds`. */
  call<Result>(ask: (calls: Remote<Calls>) => Promise<Result>, seconds = 0): Promise<Result> {
    if (this.#closed) return Promise.reject(new EngineLost('The game engine has stopped.'));
    const checks = Math.ceil((seconds * 1000) / WATCH_EVERY_MS);
    this.#excusedChecks += checks;
    return this.#unlessLost(ask(this.#calls)).finally(() => {
      this.#excusedChecks -= checks;
    });
  }

  /** Stands in for another worker, by having this one serve a second client. */
  share(): EngineWorker {
    const { port1, port2 } = new MessageChannel();
    this.post({ order: 'share', port: port2 }, [port2]);
    port1.start();
    const terminate = (): void => {
      port1.postMessage({ order: 'close' } satisfies Instruction);
      port1.close();
    };
    return Object.assign(port1, { terminate });
  }

  post(instruction: Instruction, transfer: Transferable[] = []): void {
    this.#worker.postMessage(instruction, transfer);
  }

  close(cause = 'it was closed'): void {
    this.#closed = true;
    clearInterval(this.#watchdog);
    this.#worker.terminate();
    for (const reject of this.#waiting)
      reject(new EngineLost(`The game engine stopped: ${cause}.`));
  }

  #hear(message: Report, onReady: (dialect: Promise<Dialect>) => void): void {
    this.#silentChecks = 0;
    switch (message.report) {
      case 'ready':
        this.#watchdog = setInterval(() => this.#check(), WATCH_EVERY_MS);
        onReady(dialectOf(message.engine));
        break;
      case 'notices':
        for (const notice of message.notices) this.#hooks.onNotice(notice);
        break;
      case 'trapped':
        this.#lose(message.cause);
        break;
      case 'beat':
        this.post({ order: 'beat' });
        break;
    }
  }

  #check(): void {
    const allowed = SILENT_CHECKS_ALLOWED + this.#excusedChecks;
    if (++this.#silentChecks > allowed) this.#lose('it stopped answering');
  }

  #lose(cause: string): void {
    if (this.#closed) return;
    this.close(cause);
    if (this.loaded) this.#hooks.onLost(cause);
  }

  #unlessLost<Result>(answer: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      answer.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }
}
