// Keeps the parade or the stand on the screen while menus are up, and stops drawing when nobody is there.

import type { ArenaInfo } from '@tinfront/sim-worker';
import type { Vector2 } from 'three';
import { ArenaModel } from './arena/model';
import { DrawList } from './drawList';
import { Fog } from './fog';
import type { Materials } from './materials';
import { clamp01 } from './motion';
import { Parade, paradeGround } from './parade';
import type { StageSet } from './set';
import { Stand } from './stand';
import type { Dress } from './types';

/** Milliseconds without a touch, key or pointer after which the parade stands still. */
const IDLE_AFTER = 6000;
const LONGEST_STEP = 0.1;
const WAKING_EVENTS = ['pointermove', 'pointerdown', 'keydown'];
/** The soldiers fill the screen here, so they are moulded finely. */
const DETAIL = { scenery: 1.3, toys: 2.4 };

export class Menu {
  /** Built for the first draw, so that a link straight to a match never pays for it. */
  private set: StageSet | undefined;
  private readonly parade = new Parade();
  private stand: Stand | undefined;
  private shown: AbortController | null = null;
  private request = 0;
  private stirredAt = 0;
  private drawnAt = 0;
  private seconds = 0;

  /** `lively` says whether it may move at all, and `present` puts the set on the screen. */
  constructor(
    readonly theme: ArenaInfo['theme'],
    private readonly materials: Materials,
    private readonly screen: Vector2,
    private readonly lively: () => boolean,
    private readonly present: (set: StageSet, moving: boolean) => void,
  ) {}

  show(): void {
    if (this.shown) return;
    this.shown = new AbortController();
    const stir = (): void => {
      this.stirredAt = performance.now();
      if (this.lively()) this.redraw();
    };
    for (const type of WAKING_EVENTS)
      window.addEventListener(type, stir, { signal: this.shown.signal });
    stir();
    this.redraw();
  }

  showStand(dress: Dress | null): void {
    this.stand = dress ? (this.stand ?? new Stand()) : undefined;
    // A kit that cannot be downloaded is left off.
    if (dress)
      this.stand?.dress(dress).then(
        () => this.redraw(),
        () => {},
      );
    this.stirredAt = performance.now();
    this.redraw();
  }

  hide(): void {
    this.shown?.abort();
    this.shown = null;
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  redraw(): void {
    if (this.shown && !this.request) this.request = requestAnimationFrame(this.draw);
  }

  dispose(): void {
    this.hide();
    this.set?.arenaModel.dispose();
    this.set?.drawList.dispose();
    this.set?.fog.dispose();
  }

  private build(): StageSet {
    const ground = paradeGround(this.theme);
    return {
      arenaModel: new ArenaModel(ground, DETAIL.scenery, this.materials),
      drawList: new DrawList(this.materials, DETAIL.toys),
      fog: new Fog(ground),
      camera: this.parade.camera,
      outline: 0.008,
    };
  }

  private readonly draw = (now: number): void => {
    this.request = 0;
    const { stand } = this;
    // It runs down like clockwork over the last second, rather than freezing.
    const spring = clamp01((this.stirredAt + IDLE_AFTER - now) / 1000);
    const wound = !this.lively() ? 0 : stand?.atRest === false ? 1 : spring;
    const elapsed = Math.min(LONGEST_STEP, (now - this.drawnAt) / 1000) * wound;
    if (wound > 0) this.redraw();
    this.seconds += elapsed;
    this.drawnAt = now;
    this.set ??= this.build();
    this.set.camera = (stand ?? this.parade).camera;
    if (stand) stand.draw(this.set.drawList, this.screen, elapsed);
    else this.parade.draw(this.set.drawList, this.screen, this.seconds);
    this.set.arenaModel.scenery.update(this.set.camera, [], 0);
    this.present(this.set, wound > 0);
  };
}
