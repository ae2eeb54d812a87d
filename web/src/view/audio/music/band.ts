// Keeps one piece of music going round. Only that piece is held, as a minute of sound is 20 MB.

import type { PieceName } from './pieces';
import type { Recorded } from './recorder';

/** The menus, or a match's seed, so that everyone in a room and a replay hears the same piece. */
export type Programme = 'menu' | number;

const FOR_MATCHES = ['march', 'jig'] as const;
/** A piece ends as clockwork runs down: to this speed, and to silence, over so many seconds. */
const RUN_DOWN = { speed: 0.7, seconds: 0.7 };
const FADE_IN_SECONDS = 0.05;

function pieceFor(programme: Programme): PieceName {
  return programme === 'menu' ? 'waltz' : (FOR_MATCHES[programme % FOR_MATCHES.length] ?? 'march');
}

export class Band {
  readonly #output: AudioNode;
  #piece: PieceName | null = null;
  #stop: (() => void) | undefined;

  constructor(output: AudioNode) {
    this.#output = output;
  }

  /** Goes over to a programme, or with null falls silent. */
  play(programme: Programme | null): void {
    const piece = programme === null ? null : pieceFor(programme);
    if (piece === this.#piece) return;
    this.#piece = piece;
    this.#stop?.();
    this.#stop = undefined;
    if (!piece) return;
    const recorder = new Worker(new URL('./recorder.ts', import.meta.url), { type: 'module' });
    this.#stop = () => recorder.terminate();
    recorder.onmessage = ({ data }: MessageEvent<Recorded>) => this.#loop(data);
    recorder.postMessage(piece);
  }

  #loop({ sides, sampleRate }: Recorded): void {
    const { context } = this.#output;
    const buffer = new AudioBuffer({ length: sides[0].length, numberOfChannels: 2, sampleRate });
    for (const [channel, side] of sides.entries()) buffer.copyToChannel(side, channel);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setTargetAtTime(1, context.currentTime, FADE_IN_SECONDS);
    source.connect(level).connect(this.#output);
    source.onended = () => level.disconnect();
    source.start();
    this.#stop = () => {
      const now = context.currentTime;
      source.playbackRate.setTargetAtTime(RUN_DOWN.speed, now, RUN_DOWN.seconds / 2);
      level.gain.setTargetAtTime(0, now, RUN_DOWN.seconds / 4);
      source.stop(now + 2 * RUN_DOWN.seconds);
    };
  }
}
