// Draws matches, on the page or off it, and answers questions about the last picture.

import type { ArenaInfo, Catalog, Frame } from '@tinfront/sim-worker';
import { PerspectiveCamera } from 'three';
import type { Diorama } from './arena/diorama';
import { DioramaStore } from './arena/store';
import { Battle } from './battle';
import type { CloseUp } from './eyes/closeUp';
import type { Toyshop } from './horde/horde';
import { Projection } from './projection';
import type { Renderer } from './renderer';
import type { StageSet } from './set';
import type {
  Box,
  CameraPose,
  DrawnBody,
  MatchRenderer,
  OwnAim,
  Point,
  Projected,
  RenderStats,
  View,
  Viewpoint,
} from './types';
import type { Choices } from './witness';

/** A longer wait between draws counts as this many seconds, so nothing leaps after a hidden tab. */
const LONGEST_FRAME = 0.25;
/** In ms. It lets the menu appear first, and spares building each arena that a player flips past. */
const PREPARE_AFTER = 200;
const NOBODY: readonly DrawnBody[] = [];

export class ThreeMatchRenderer implements MatchRenderer {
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
  private readonly dioramas: DioramaStore;
  private readonly projection: Projection;
  private readonly choices: Choices;
  private readonly noCamera = new PerspectiveCamera();
  private closeUp: CloseUp | undefined;
  private toyshop: Toyshop | undefined;
  private match: { battle: Battle; set: StageSet; drawnAt?: number } | undefined;
  private preparing: ReturnType<typeof setTimeout> | undefined;
  private covered = false;
  private disposed = false;

  /** `onShow` is called as each match takes the canvas. */
  constructor(
    private readonly renderer: Renderer,
    private readonly onShow?: () => void,
  ) {
    const { screen, materials, options } = renderer;
    this.choices = { view: 'above', options, inset: null, screen: screen.size };
    this.dioramas = new DioramaStore(materials);
    this.projection = new Projection(screen);
  }

  /** The arena of the match on show. */
  get arena(): ArenaInfo | undefined {
    return this.match?.battle.arena;
  }

  get bodies(): readonly DrawnBody[] {
    return this.match?.battle.troop.soldiers ?? NOBODY;
  }

  get hasInset(): boolean {
    return this.match?.set.witness?.hasInset ?? false;
  }

  get stats(): RenderStats {
    return this.renderer.stats;
  }

  async setView(view: View | Readonly<Viewpoint>): Promise<void> {
    this.choices.view = view;
    if (view === 'above') return;
    const { CloseUp } = await import('./eyes/closeUp');
    if (!this.disposed) this.closeUp ??= new CloseUp(this.renderer.materials);
  }

  showInset(box: Box | null): void {
    this.choices.inset = box;
  }

  prepare(arena: ArenaInfo): void {
    this.cancelPreparing();
    this.preparing = setTimeout(() => {
      const battle = new Battle(arena);
      const set = this.setFor(battle, this.match?.set.diorama);
      battle.rehearse(set.easel, this.choices.screen);
      set.diorama.scenery.update(set.camera, NOBODY, 0);
      this.renderer.warmUp(set);
      battle.dispose();
    }, PREPARE_AFTER);
  }

  cancelPreparing(): void {
    clearTimeout(this.preparing);
  }

  show(arena: ArenaInfo, catalog: Catalog): void {
    this.cancelPreparing();
    this.onShow?.();
    this.close();
    const battle = new Battle(arena, catalog);
    this.match = { battle, set: this.setFor(battle) };
  }

  /** While covered, a match moves on but leaves the canvas to another picture. */
  cover(covered: boolean): void {
    this.covered = covered;
    // A paused match is not being drawn, and would leave that picture on the screen.
    if (!covered && this.match) this.renderer.present(this.match.set);
  }

  async loadFor({ quest }: Frame): Promise<void> {
    if (quest.length === 0 || this.toyshop) return;
    const { Toyshop } = await import('./horde/horde');
    if (!this.disposed) this.toyshop ??= new Toyshop(this.renderer.materials);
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
    const { match, choices, renderer } = this;
    if (!match) return;
    const { battle, set } = match;
    const { options } = renderer;
    choices.options = options;
    const interval = Math.max(0, now - (match.drawnAt ?? now));
    match.drawnAt = now;
    renderer.timeFrame(interval);
    const passed = Math.min(LONGEST_FRAME, interval / 1000);
    battle.view.steady = options.shake === false;
    battle.advance(passed, ownAim, options.reducedMotion);
    if (choices.view !== 'above') battle.witness ??= this.closeUp?.attend(battle, set.diorama);
    const witness = battle.witness?.look(choices) ? battle.witness : undefined;
    set.witness = witness;
    set.camera = (witness ?? battle.view).camera;
    set.easel = renderer.easel(witness !== undefined);
    set.outline = renderer.tier.outline;
    battle.draw(set.easel, choices.screen, ownAim);
    if (witness) witness.draw(set.easel, choices);
    else set.diorama.scenery.update(set.camera, this.bodies, passed);
    set.easel.end();
    this.notePose(set);
    if (!this.covered) renderer.present(set);
  }

  hides(x: number, y: number, z: number): boolean {
    return this.match?.set.witness?.hides(x, y, z) ?? false;
  }

  project(x: number, y: number, z: number, out: Point): Projected {
    const projected = this.projection.toScreen(this.lens, x, y, z);
    out.x = projected.x;
    out.y = projected.y;
    return projected;
  }

  pointAt(clientX: number, clientY: number, height: number): Point {
    const pointed = this.projection.toArena(this.lens, clientX, clientY, height);
    const shaken = this.match?.battle.view.shaken;
    pointed.x -= shaken?.x ?? 0;
    pointed.y -= shaken?.y ?? 0;
    return pointed;
  }

  /** Ends the match on show, if there is one. */
  close(): void {
    this.match?.battle.dispose();
    this.match = undefined;
  }

  dispose(): void {
    this.disposed = true;
    this.cancelPreparing();
    this.close();
    this.closeUp?.dispose();
    this.dioramas.dispose();
  }

  private get lens(): PerspectiveCamera {
    return this.match?.set.camera ?? this.noCamera;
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

  private setFor({ arena, fog, view }: Battle, inUse?: Diorama): StageSet {
    const { renderer } = this;
    return {
      diorama: this.dioramas.get(arena, renderer.sceneryDetail, inUse),
      easel: renderer.easel(),
      fog,
      camera: view.camera,
      outline: renderer.tier.outline,
    };
  }
}
