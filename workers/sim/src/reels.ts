// The worker's end of the page's reels: replays held open beside whatever is showing.

import type { Following, Reached } from './api.ts';
import type { Film } from './film.ts';
import type { OpenedReel, Packed } from './protocol.ts';

export class Reels {
  readonly #films = new Map<string, Film>();

  get films(): Film[] {
    return [...this.#films.values()];
  }

  add(film: Film): OpenedReel {
    // A count would let a reel of a lost worker pass for one of its successor's.
    const id = crypto.getRandomValues(new Uint32Array(2)).join();
    const { firstTick, lastTick } = film.screening;
    this.#films.set(id, film);
    return { id, match: { kind: 'replay', ...film.screening.game() }, firstTick, lastTick };
  }

  get(id: string): Film {
    const film = this.#films.get(id);
    if (!film) throw new Error('The replay has been closed.');
    return film;
  }

  frame(id: string, tick: number, following: Following): Promise<Packed> {
    const film = this.get(id);
    const time = film.within(tick);
    const shoot = (): Packed => {
      film.goTo(Math.floor(time));
      return { ...film.frame(following), lead: time % 1 };
    };
    return following === 'director' ? film.studied(shoot) : film.at(time, shoot);
  }

  /** Plays a film through to its checksum, and closes it. */
  verify(film: Film): Promise<Reached> {
    const { id } = this.add(film);
    return film.studied(() => film.screening.reached()).finally(() => this.close(id));
  }

  closeAll(): void {
    for (const id of this.#films.keys()) this.close(id);
  }

  close(id: string): void {
    this.#films.get(id)?.close();
    this.#films.delete(id);
  }
}
