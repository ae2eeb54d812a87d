// The game's ears: plays what each frame calls for, the clicks of the menus, and the music.

import { computed, effect, signal } from '@preact/signals';
import type { Catalog, Frame, MatchInfo } from '@tinfront/sim-worker';
import { onGesture } from '../../platform/browser/gestures';
import { SoundBank } from './bank';
import { Listener, noteOf } from './listener';
import { Mixer, type Note, type Volumes } from './mixer';
import type { Band, Programme } from './music/band';
import type { ANSWERS } from './schema';
import { setAudioSession } from './session';
import type { Camera } from './space';

export type { Volumes };

/** How long music must be wanted before the band is first sent for. */
const LINGER_MILLISECONDS = 1500;

/** What a commander's interface answers a press with. */
export type Answer = (typeof ANSWERS)[number];

export interface GameAudio {
  /** Starts recording the sounds, which keeps a core busy for a while. A match does so by itself. */
  prepare(): void;
  /** Call as a match comes on screen. */
  enter(match: MatchInfo, catalog: Catalog): void;
  /** Call with every frame. The same frame twice is heard once. */
  hear(frame: Frame, camera: Camera): void;
  /** Stops the sounds of a match that has been left. */
  hush(): void;
  /** Buttons click by themselves. This is for anything else that should. */
  click(): void;
  chat(): void;
  /** `voice` is the sound set of a kind, which may have an answer of its own. */
  answer(answer: Answer, voice?: string): void;
  /** The sounds, for a listener of one's own. */
  readonly bank: SoundBank;
}

/** The recorder is not downloaded until a first sound is wanted. */
function openBank(): SoundBank {
  let recorder: Worker | undefined;
  const bank = new SoundBank((name) => {
    recorder ??= new Worker(new URL('./recorder.ts', import.meta.url), { type: 'module' });
    recorder.onmessage = ({ data }) => bank.receive(data);
    recorder.onerror = () => bank.giveUp();
    recorder.postMessage(name);
  });
  return bank;
}

/**
 * Gives a function that returns the mixer while sound can play. Browsers allow sound only after a
 * gesture, and take it away for a call or a locked screen, so every gesture tries again.
 */
function openOutput(
  volumes: () => Volumes,
  onOpen: (mixer: Mixer) => void,
): () => Mixer | undefined {
  let output: { context: AudioContext; mixer: Mixer } | undefined;
  const wake = (): void => {
    if (!output) {
      const context = new AudioContext();
      output = { context, mixer: new Mixer(context, volumes()) };
      onOpen(output.mixer);
    }
    // A refusal, as in the middle of a call, leaves it to the next gesture.
    if (output.context.state !== 'running') output.context.resume().catch(() => {});
  };
  onGesture(wake);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) void output?.context.suspend();
    else if (output) wake();
  });
  effect(() => {
    const now = volumes();
    setAudioSession(now.master * (now.effects + now.music + now.interface) > 0);
    output?.mixer.setVolumes(now);
  });
  // Sounds started on a stopped clock would all come out together later.
  return () => (output?.context.state === 'running' ? output.mixer : undefined);
}

/** Keeps the band playing what is wanted. It is not even downloaded until it could be heard. */
function engageBand(mixer: Mixer, wanted: () => Programme | null): void {
  let band: Promise<Band> | undefined;
  const play = (programme: Programme | null): void => {
    if (programme !== null) {
      band ??= import('./music/band').then(({ Band }) => new Band(mixer.music));
    }
    // The game is whole without music, so a failed download is only tried again at the next piece.
    band?.then(
      (loaded) => loaded.play(programme),
      () => {
        band = undefined;
      },
    );
  };
  effect(() => {
    const programme = wanted();
    // The first gesture is often Play, and the match's start should have the device to itself.
    const timer = setTimeout(play, band ? 0 : LINGER_MILLISECONDS, programme);
    return () => clearTimeout(timer);
  });
}

/** Call once. `volumes` may read signals, and is followed as they change. */
export function createAudio(volumes: () => Volumes): GameAudio {
  const bank = openBank();
  let prepared = false;
  const programme = signal<Programme | null>('menu');
  const wanted = computed(() => (volumes().music * volumes().master > 0 ? programme.value : null));
  const mixer = openOutput(volumes, (opened) => engageBand(opened, () => wanted.value));
  let seed = 0;
  let listener: Listener | undefined;
  let loaded = false;
  const play = (note: Note | undefined): void => note && mixer()?.play(note);
  const ring = (cue: 'click' | 'chat'): void => {
    if (prepared) play(noteOf(bank.get('match')[cue], 'interface'));
  };
  const prepare = (): void => {
    prepared = true;
    bank.get('match');
  };
  const click = (): void => ring('click');
  const onClick = ({ target }: Event): void => {
    if (target instanceof Element && target.closest('button, summary, a[href]')) click();
  };
  addEventListener('click', onClick, { capture: true });
  // A slider clicks as it moves, which also lets a volume be set by ear.
  addEventListener('input', ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === 'range') click();
  });

  return {
    prepare,
    enter({ arena, setup }, catalog) {
      listener = new Listener(bank, arena, catalog, play);
      loaded = false;
      seed = setup.seed;
    },
    hear(frame, camera) {
      prepare();
      // Recording goes on through the countdown, and nothing waits for it.
      // The game is whole without the sounds that fail to download.
      if (!loaded) listener?.loadFor(frame).catch(() => {});
      loaded = true;
      listener?.hear(frame, camera);
      // The first countdown and the last fanfare are left to themselves.
      const { phase, round = 1 } = frame.status;
      programme.value = phase === 'over' || (phase === 'countdown' && round === 1) ? null : seed;
    },
    hush() {
      programme.value = 'menu';
      listener?.forget();
      mixer()?.hush();
    },
    click,
    chat: () => ring('chat'),
    answer(answer, voice = 'command') {
      const cue = `on_${answer}` as const;
      const noteIn = (set: string): Note | undefined => noteOf(bank.get(set)[cue], 'interface');
      // Early in a match, a kind's own voice may not have been recorded yet.
      play(noteIn(voice) ?? noteIn('command'));
    },
    bank,
  };
}
