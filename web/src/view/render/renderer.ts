// What every picture on one canvas shares: its WebGL context, its materials and its quality tier.

import { Scene } from 'three';
import { DrawList } from './drawList';
import { Materials } from './materials';
import { Governor, TIERS, type Tier, TOP_TIER } from './quality';
import { Screen } from './screen';
import { type Mountable, mount } from './set';
import type { RenderOptions, RenderStats, Size } from './types';

/** Scenery is matt and still, so it needs fewer sides than the toys. */
const SCENERY_DETAIL = 0.8;
/** Toys need more from close by. */
const CLOSE_DETAIL = 1.6;

export class Renderer {
  /** Resolves once the textures are painted. Nothing is drawn before then. */
  readonly ready: Promise<void>;
  readonly screen: Screen;
  readonly materials: Materials;
  readonly stats: RenderStats = { drawCalls: 0, triangles: 0, tier: 0, resources: 0 };
  /** Called whenever a still picture needs drawing again. */
  onStale: (() => void) | undefined;
  private readonly scene = new Scene();
  private readonly governor: Governor;
  private readonly drawLists = new Map<number, DrawList>();
  private painted = false;

  /** A size in place of a container keeps the canvas off the page. */
  constructor(
    home: HTMLElement | Size,
    public options: RenderOptions,
  ) {
    this.screen = new Screen(home, () => this.onStale?.());
    this.materials = new Materials(!this.screen.software);
    this.governor = new Governor(this.screen.software ? 0 : TOP_TIER);
    this.ready = this.materials.painted.then(() => {
      this.painted = true;
      this.onStale?.();
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.screen.renderer.domElement;
  }

  get tierIndex(): number {
    const { quality } = this.options;
    return quality === 'auto' ? this.governor.tier : quality === 'high' ? TOP_TIER : 0;
  }

  get tier(): Tier {
    return TIERS[this.tierIndex] ?? TIERS[0];
  }

  get sceneryDetail(): number {
    return this.tier.detail * SCENERY_DETAIL;
  }

  configure(options: RenderOptions): void {
    this.options = options;
    this.onStale?.();
  }

  /** Lets automatic quality follow the milliseconds between draws. */
  timeFrame(interval: number): void {
    if (this.options.quality === 'auto') this.governor.time(interval);
  }

  /** The one for the tier in use. `close` is for a camera down among the soldiers. */
  drawList(close = false): DrawList {
    const detail = this.tier.detail * (close ? CLOSE_DETAIL : 1);
    const drawList = this.drawLists.get(detail) ?? new DrawList(this.materials, detail, close);
    this.drawLists.set(detail, drawList);
    return drawList;
  }

  /** Uploads a set's meshes and compiles its shaders, without showing it. */
  warmUp(set: Mountable): void {
    if (this.painted) this.screen.warmUp(mount(this.scene, this.materials, set), set.camera);
  }

  present(set: Mountable, tier = this.tierIndex): void {
    if (!this.painted) return;
    const { renderer } = this.screen;
    const scene = mount(this.scene, this.materials, set);
    renderer.info.reset();
    set.closeView?.prerender(renderer, scene);
    this.screen.draw(scene, set.camera, TIERS[tier] ?? TIERS[0]);
    const { render, memory } = renderer.info;
    this.stats.drawCalls = render.calls;
    this.stats.triangles = render.triangles;
    this.stats.tier = tier;
    this.stats.resources = memory.geometries + memory.textures;
  }

  dispose(): void {
    for (const drawList of this.drawLists.values()) drawList.dispose();
    this.materials.dispose();
    this.screen.dispose();
  }
}
