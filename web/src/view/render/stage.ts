// The three.js view as the rest of the game sees it: one canvas that shows a menu or a match.

import type { ArenaInfo, Catalog, Frame } from '@tinfront/sim-worker';
import { PerspectiveCamera, Scene, Vector3 } from 'three';
import type { Diorama } from './arena/diorama';
import { DioramaStore } from './arena/store';
import { Battle } from './battle';
import { Easel } from './easel';
import type { CloseUp } from './eyes/closeUp';
import type { Toyshop } from './horde/horde';
import { Materials } from './materials';
import { Menu } from './menu';
import { Governor, TIERS, type Tier, TOP_TIER } from './quality';
import { Screen } from './screen';
import { type Backstage, type Mountable, mount, type StageSet } from './set';
import type {
  Box,
  CameraPose,
  DrawnBody,
  Look,
  OwnAim,
  Point,
  Projected,
  Size,
  Stage,
  StageOptions,
  StageStats,
  Studio,
  View,
  Viewpoint,
} from './types';
import type { Choices } from './witness';

/** Scenery is matt and still, so it needs fewer sides than the toys. */
const SCENERY_DETAIL = 0.8;
/** Toys need more from close by. */
const CLOSE_DETAIL = 1.6;
/** What is nearer than this to the camera's plane is projected as if it were this far ahead. */
const NEAREST = 0.05;

/** A longer wait between draws counts as this many seconds, so nothing leaps after a hidden tab. */
const LONGEST_FRAME = 0.25;
const NOBODY: readonly DrawnBody[] = [];

/** Throws `NoWebGlError` in a browser without WebGL 2. */
export function createStage(container: HTMLElement, options: StageOptions): Stage {
  return new ThreeStage(container, options);
}

/** Resolves when it is ready to draw. Give it a pinned quality: `auto` would follow its clock. */
export async function createStudio(size: Size, options: StageOptions): Promise<Studio> {
  const studio = new ThreeStage(size, options);
  await studio.ready;
  return studio;
}

class ThreeStage implements Studio {
  readonly ready: Promise<void>;
  readonly camera: CameraPose = {
    view: 'above',
    x: 0,
    y: 0,
    z: 0,
    yaw: 0,
    pitch: 0,
    zoom: 1,
    sighting: 0,
    focal: 1,
  };
  private readonly projected: Projected = { x: 0, y: 0, behind: false, distance: 0 };
  readonly stats: StageStats = { drawCalls: 0, triangles: 0, tier: 0, resources: 0 };
  private readonly scene = new Scene();
  private readonly screen: Screen;
  private readonly materials: Materials;
  private readonly dioramas: DioramaStore;
  private readonly governor: Governor;
  private readonly easels = new Map<number, Easel>();
  private readonly choices: Choices;
  private closeUp: CloseUp | undefined;
  private toyshop: Toyshop | undefined;
  private disposed = false;
  private menu: Menu | undefined;
  private match:
    | { battle: Battle; set: StageSet; theme: ArenaInfo['theme']; drawnAt?: number }
    | undefined;
  private borrower: (() => void) | undefined;
  private look: Look | null = null;
  private painted = false;
  private preparing: ReturnType<typeof setTimeout> | undefined;
  private readonly noCamera = new PerspectiveCamera();
  private readonly ray = new Vector3();
  private readonly pointed: Point = { x: 0, y: 0 };

  constructor(container: HTMLElement | Size, options: StageOptions) {
    this.screen = new Screen(container, () => this.redraw());
    this.choices = { view: 'above', options, inset: null, screen: this.screen.size };
    this.materials = new Materials(!this.screen.software);
    this.dioramas = new DioramaStore(this.materials);
    this.governor = new Governor(this.screen.software ? 0 : TOP_TIER);
    this.ready = this.materials.painted.then(() => {
      this.painted = true;
      this.redraw();
    });
  }

  get bodies(): readonly DrawnBody[] {
    return this.match?.battle.troop.soldiers ?? NOBODY;
  }

  get canvas(): HTMLCanvasElement {
    return this.screen.renderer.domElement;
  }

  get hasInset(): boolean {
    return this.match?.set.witness?.hasInset ?? false;
  }

  async setView(view: View | Readonly<Viewpoint>): Promise<void> {
    this.choices.view = view;
    if (view === 'above') return;
    const { CloseUp } = await import('./eyes/closeUp');
    if (!this.disposed) this.closeUp ??= new CloseUp(this.materials);
  }

  showInset(box: Box | null): void {
    this.choices.inset = box;
  }

  hides(x: number, y: number, z: number): boolean {
    return this.match?.set.witness?.hides(x, y, z) ?? false;
  }

  configure(options: StageOptions): void {
    this.choices.options = options;
    this.redraw();
  }

  showMenu({ theme }: ArenaInfo): void {
    this.endMatch();
    this.openMenu(theme);
  }

  showStand(look: Look | null): void {
    const { match } = this;
    this.look = look;
    this.menu?.showStand(look);
    if (!match) return;
    if (look) this.openMenu(match.theme);
    else this.menu?.hide();
    // A paused match is not being drawn, and would leave the stand on the screen.
    if (!look) this.present(match.set, this.tierIndex);
  }

  private openMenu(theme: ArenaInfo['theme']): void {
    if (!this.menu || this.menu.theme !== theme) {
      this.menu?.dispose();
      // Without a graphics card the parade is one still picture, which can afford the best tier.
      const lively = (): boolean =>
        !this.options.reducedMotion && (!this.screen.software || this.look !== null);
      const present = (set: StageSet, moving: boolean): void => {
        const best = this.options.quality === 'auto' && !moving;
        this.present(set, best ? TOP_TIER : this.tierIndex);
      };
      this.menu = new Menu(theme, this.materials, this.screen.size, lively, present);
    }
    this.menu.showStand(this.look);
    this.menu.show();
  }

  prepare(arena: ArenaInfo): void {
    clearTimeout(this.preparing);
    // The wait lets the menu appear first, and spares building each arena that a player flips past.
    this.preparing = setTimeout(() => {
      const { battle, set } = this.stageMatch(new Battle(arena), arena, this.match?.set.diorama);
      battle.rehearse(set.easel, this.screen.size);
      set.diorama.scenery.update(set.camera, NOBODY, 0);
      if (this.painted) this.screen.rehearse(mount(this.scene, this.materials, set), set.camera);
      battle.dispose();
    }, 200);
  }

  showMatch(arena: ArenaInfo, catalog: Catalog): void {
    clearTimeout(this.preparing);
    this.menu?.hide();
    this.endMatch();
    this.match = { ...this.stageMatch(new Battle(arena, catalog), arena), theme: arena.theme };
  }

  lend(onStale: () => void): Backstage {
    clearTimeout(this.preparing);
    this.menu?.hide();
    this.endMatch();
    this.borrower = onStale;
    return {
      materials: this.materials,
      canvas: this.canvas,
      size: this.screen.size,
      detail: this.tier.detail * SCENERY_DETAIL,
      easel: () => this.easel(),
      sharpens: () => this.options.quality === 'auto' && this.tierIndex < TOP_TIER,
      present: (set, sharpness) => {
        const tier = sharpness === 'best' ? TOP_TIER : this.tierIndex;
        this.present({ ...set, outline: this.tier.outline }, tier);
      },
    };
  }

  async loadFor({ quest }: Frame): Promise<void> {
    if (quest.length === 0 || this.toyshop) return;
    const { Toyshop } = await import('./horde/horde');
    if (!this.disposed) this.toyshop ??= new Toyshop(this.materials);
  }

  push(frame: Frame, lead: number, now: number): void {
    const battle = this.match?.battle;
    if (battle?.catalog && frame.quest.length > 0)
      battle.horde ??= this.toyshop?.open(battle.arena, battle.catalog);
    battle?.hear(frame, lead, now);
  }

  cut(): void {
    this.match?.battle.cut();
  }

  draw(now: number, ownAim: OwnAim | null): void {
    const { match, choices, options } = this;
    if (!match) return;
    const { battle, set } = match;
    const interval = Math.max(0, now - (match.drawnAt ?? now));
    match.drawnAt = now;
    if (options.quality === 'auto') this.governor.time(interval);
    const passed = Math.min(LONGEST_FRAME, interval / 1000);
    battle.view.steady = options.shake === false;
    battle.advance(passed, ownAim, options.reducedMotion);
    if (choices.view !== 'above') battle.witness ??= this.closeUp?.attend(battle, set.diorama);
    const witness = battle.witness?.look(choices) ? battle.witness : undefined;
    set.witness = witness;
    set.camera = (witness ?? battle.view).camera;
    set.easel = this.easel(witness !== undefined);
    set.outline = this.tier.outline;
    battle.draw(set.easel, choices.screen, ownAim);
    if (witness) witness.draw(set.easel, choices);
    else set.diorama.scenery.update(set.camera, this.bodies, passed);
    set.easel.end();
    this.notePose(set);
    if (!this.look) this.present(set, this.tierIndex);
  }

  project(x: number, y: number, z: number, out: Point): Projected {
    const { ray, lens: camera, projected } = this;
    ray.set(x, z, y).applyMatrix4(camera.matrixWorldInverse);
    projected.behind = ray.z > 0;
    projected.distance = ray.length();
    // A place behind the camera would come out mirrored, and an arrow to it would point away.
    if (projected.behind) ray.x += ray.x < 0 ? -ray.z : ray.z;
    ray.setZ(Math.min(ray.z, -NEAREST)).applyMatrix4(camera.projectionMatrix);
    out.x = ((1 + ray.x) / 2) * this.screen.size.x;
    out.y = ((1 - ray.y) / 2) * this.screen.size.y;
    projected.x = out.x;
    projected.y = out.y;
    return projected;
  }

  pointAt(clientX: number, clientY: number, height: number): Point {
    const { ray, lens: camera, pointed } = this;
    const { left, top } = this.screen.corner;
    const { size } = this.screen;
    ray.set(((clientX - left) / size.x) * 2 - 1, 1 - ((clientY - top) / size.y) * 2, 0.5);
    ray.unproject(camera).sub(camera.position);
    const distance = (height - camera.position.y) / Math.min(ray.y, -1e-3);
    const shaken = this.match?.battle.view.shaken;
    pointed.x = camera.position.x + ray.x * distance - (shaken?.x ?? 0);
    pointed.y = camera.position.z + ray.z * distance - (shaken?.y ?? 0);
    return pointed;
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.preparing);
    this.endMatch();
    this.menu?.dispose();
    this.closeUp?.dispose();
    for (const easel of this.easels.values()) easel.dispose();
    this.dioramas.dispose();
    this.materials.dispose();
    this.screen.dispose();
  }

  private get options(): StageOptions {
    return this.choices.options;
  }

  private get lens(): PerspectiveCamera {
    return this.match?.set.camera ?? this.noCamera;
  }

  private get tierIndex(): number {
    const { quality } = this.options;
    return quality === 'auto' ? this.governor.tier : quality === 'high' ? TOP_TIER : 0;
  }

  private get tier(): Tier {
    return TIERS[this.tierIndex] ?? TIERS[0];
  }

  private easel(close = false): Easel {
    const detail = this.tier.detail * (close ? CLOSE_DETAIL : 1);
    const easel = this.easels.get(detail) ?? new Easel(this.materials, detail, close);
    this.easels.set(detail, easel);
    return easel;
  }

  private notePose({ camera, witness }: StageSet): void {
    const { camera: pose, choices } = this;
    pose.view = !witness ? 'above' : choices.view === 'first' ? 'first' : 'free';
    pose.x = camera.position.x;
    pose.y = camera.position.z;
    pose.z = camera.position.y;
    pose.yaw = -camera.rotation.y - Math.PI / 2;
    pose.pitch = camera.rotation.x;
    pose.zoom = witness?.zoom ?? 1;
    pose.sighting = witness?.sighting ?? 0;
    pose.focal = choices.screen.y / 2 / Math.tan((camera.fov * Math.PI) / 360);
  }

  private stageMatch(
    battle: Battle,
    arena: ArenaInfo,
    onShow?: Diorama,
  ): { battle: Battle; set: StageSet } {
    const diorama = this.dioramas.get(arena, this.tier.detail * SCENERY_DETAIL, onShow);
    const { fog, view } = battle;
    return {
      battle,
      set: { diorama, easel: this.easel(), fog, camera: view.camera, outline: this.tier.outline },
    };
  }

  private endMatch(): void {
    this.match?.battle.dispose();
    this.match = undefined;
    this.borrower = undefined;
  }

  private redraw(): void {
    this.menu?.redraw();
    this.borrower?.();
  }

  private present(set: Mountable, tier: number): void {
    if (!this.painted) return;
    const { renderer } = this.screen;
    const scene = mount(this.scene, this.materials, set);
    renderer.info.reset();
    set.witness?.develop(renderer, scene);
    this.screen.draw(scene, set.camera, TIERS[tier] ?? TIERS[0]);
    const { render, memory } = renderer.info;
    this.stats.drawCalls = render.calls;
    this.stats.triangles = render.triangles;
    this.stats.tier = tier;
    this.stats.resources = memory.geometries + memory.textures;
  }
}
