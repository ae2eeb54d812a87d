// The one match loop, for solo play, rooms and replays. It pulls frames from the engine and hands
// them to the controls, the renderer, the HUD and the sound. No component renders because of it.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Shown } from '@tinfront/sim-worker';
import { ballOf } from '../game/driving';
import { shown } from '../game/shown';
import { notDownloaded } from '../platform/trouble';
import { sound } from '../view/sound';
import { ghostOnStage } from './ghost';
import { noteFrame } from './probe';
import type { Station, StationParts } from './station';
import { Stations } from './stations';

/** How long a resting loop goes on drawing: enough for the last soldier to topple. */
const SETTLE_MILLISECONDS = 2500;

export interface LoopParts extends Omit<StationParts, 'holdClock'> {
  onError(error: unknown): void;
}

export class MatchLoop {
  /** Null until the first frame, and another whenever the viewer's role changes. */
  readonly station: ReadonlySignal<Station | null>;
  /** Whether a picture of the match has reached the screen. */
  readonly drawn = signal(false);

  readonly #parts: LoopParts;
  readonly #stations: Stations;
  #request = 0;
  #pulling = false;
  #ended = false;
  #restAt = Number.POSITIVE_INFINITY;
  /** Script time spent on the newest frame before it was drawn. */
  #spent = 0;
  #draws = 0;
  #holds = 0;
  /** The pictures last drawn follow on from each other while this stays the same. */
  #run = '';
  readonly #onBuilt: () => void;

  constructor(parts: LoopParts) {
    const { client, renderer, info } = parts;
    const { catalog } = client;
    this.#parts = parts;
    this.#stations = new Stations({ ...parts, holdClock: () => this.holdClock() });
    this.station = this.#stations.current;
    // A slow device must not spend the countdown on building the arena and its shaders.
    this.#onBuilt = this.holdClock();
    renderer.show(info.arena, catalog);
    sound.enter(info, catalog);
    this.#pull();
    this.#request = requestAnimationFrame(this.#animate);
  }

  /** Stops the clock, unless others are playing too, until the returned function is called. */
  holdClock(): () => void {
    const { client, info } = this.#parts;
    if (info.kind === 'online') return () => {};
    if (this.#holds++ === 0) client.setPaused(true);
    return () => {
      if (--this.#holds === 0 && !this.#ended) client.setPaused(false);
    };
  }

  /** Stops drawing soon, for a scene that stands still behind a menu. Call again to redraw it. */
  rest(resting: boolean): void {
    this.#restAt = resting ? performance.now() + SETTLE_MILLISECONDS : Number.POSITIVE_INFINITY;
  }

  end(): void {
    this.#ended = true;
    cancelAnimationFrame(this.#request);
    this.#stations.dispose();
    sound.hush();
    shown.value = null;
  }

  readonly #animate = (now: number): void => {
    this.#request = requestAnimationFrame(this.#animate);
    const latest = shown.peek();
    const station = this.station.peek();
    if (!latest || !station?.ready || now > this.#restAt) return;
    const began = performance.now();
    const { renderer } = this.#parts;
    // Only by the second frame has the first reached the screen.
    if (++this.#draws === 2) {
      this.drawn.value = true;
      this.#onBuilt();
    }
    const aim = station.poll(latest, now);
    this.#pull();
    renderer.draw(now, aim);
    station.update(latest, now);
    noteFrame(this.#spent + performance.now() - began, renderer.stats.drawCalls);
    this.#spent = 0;
  };

  /** Asks for one frame at a time, so that a slow page never builds up a queue. */
  #pull(): void {
    if (this.#pulling) return;
    this.#pulling = true;
    this.#fetch().then(
      (next) => {
        this.#pulling = false;
        if (!this.#ended) this.#take(next);
      },
      (error: unknown) => !this.#ended && this.#parts.onError(error),
    );
  }

  /** The first frame tells what else the match needs loaded, and waits for it. */
  async #fetch(): Promise<Shown> {
    const { client, renderer } = this.#parts;
    const next = await client.pullFrame();
    if (!this.#run) {
      const loads = [renderer.loadFor(next.frame), this.#stations.loadFor(next.frame)];
      await Promise.all(loads).catch(notDownloaded);
    }
    return next;
  }

  #take(next: Shown): void {
    const now = performance.now();
    const { renderer } = this.#parts;
    const { frame, lead, jumps } = next.recap ?? next;
    const run = `${next.recap?.kind}${jumps}`;
    if (this.#run && run !== this.#run) {
      renderer.cut();
      sound.hush();
    }
    this.#run = run;
    renderer.setGhost(ghostOnStage.peek()?.(frame.status.tick) ?? null);
    renderer.push(frame, lead, now, next.recap?.kind === 'goal' ? ballOf(frame) : null);
    sound.hear(frame, renderer.camera);
    shown.value = next;
    this.#stations.follow(next);
    this.#spent += performance.now() - now;
  }
}
