// A task that is begun before the player asks for it, and that a wait can then take over.

import type { Report, Task } from './waiting';

interface Run<Result> {
  life: AbortController;
  result: Promise<Result>;
}

/** The result is kept. A run that fails or is stopped is made afresh the next time. */
export class HeadStart<Result> {
  readonly #task: Task<Result>;
  #run: Run<Result> | undefined;
  /** Of the wait that has taken it over. */
  #report: Report | undefined;

  constructor(task: Task<Result>) {
    this.#task = task;
  }

  /** A failure is met again, and told, when the player asks. */
  begin(): void {
    this.#running();
  }

  async finish(signal: AbortSignal, report: Report): Promise<Result> {
    const stop = (): void => this.#stop();
    signal.addEventListener('abort', stop);
    this.#report = report;
    try {
      return await this.#running().result;
    } finally {
      signal.removeEventListener('abort', stop);
      if (this.#report === report) this.#report = undefined;
    }
  }

  /** Stops it, unless the player is waiting for it. */
  drop(): void {
    if (!this.#report) this.#stop();
  }

  #stop(): void {
    this.#run?.life.abort();
    this.#run = undefined;
  }

  #running(): Run<Result> {
    if (this.#run) return this.#run;
    const life = new AbortController();
    const run = { life, result: this.#task(life.signal, (share) => this.#report?.(share)) };
    run.result.catch(() => this.#run === run && this.#stop());
    this.#run = run;
    return run;
  }
}
