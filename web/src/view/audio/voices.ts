// Decides which sounds get to play when a battle asks for too many. Times are in seconds.

export const MOST_VOICES = 24;
/** Copies of a sound closer than this, like a shotgun's pellets landing, only add loudness. */
const TOGETHER = 0.03;

export interface Voice {
  readonly sound: string;
  /** How much it matters as it starts. That fades to nothing by its end. */
  readonly weight: number;
  readonly start: number;
  readonly end: number;
  /** Fades it out, now or at a time. */
  stop(at?: number): void;
}

export class Voices {
  #playing: Voice[] = [];

  /** Whether `voice` may play. If need be, the faintest of the others is stopped to make room. */
  admit(voice: Voice): boolean {
    const now = voice.start;
    this.#playing = this.#playing.filter(({ end }) => end > now);
    const left = ({ weight, start, end }: Voice): number => (weight * (end - now)) / (end - start);
    const twin = this.#playing.find(
      ({ sound, start }) => sound === voice.sound && now - start < TOGETHER,
    );
    const full = this.#playing.length >= MOST_VOICES;
    const rival = twin ?? (full && this.#playing.reduce((a, b) => (left(b) < left(a) ? b : a)));
    if (rival) {
      if ((twin?.weight ?? left(rival)) >= voice.weight) return false;
      rival.stop(now);
      this.#playing.splice(this.#playing.indexOf(rival), 1);
    }
    this.#playing.push(voice);
    return true;
  }

  stopAll(): void {
    for (const voice of this.#playing.splice(0)) voice.stop();
  }
}
