// Draws matches, on the page or off it, and answers questions about the last picture.

import type { ArenaInfo, BodyRow, Catalog, Frame } from '@tinfront/sim-worker';
import { PerspectiveCamera } from 'three';
import { ArenaModelCache } from './arena/cache';
import { FLAT } from './arena/floor';
import type { ArenaModel } from './arena/model';
import { loadTheme } from './arena/themes';
import type { CloseViewAssets } from './close/closeViewAssets';
import type { Choices } from './closeView';
import { MatchScene } from './matchScene';
import { Projection } from './projection';
import type { Renderer } from './renderer';
import type { StageSet } from './set';
import type {
  Box,
  CameraPose,
  CommandView,
  DrawnBody,
  MatchRenderer,
  OwnAim,
  Point,
  Projected,
  RenderStats,
  View,
  Viewpoint,
} from './types';
import { WarmUp } from './warmUp';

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
  private readonly arenaModels: ArenaModelCache;
  private readonly projection: Projection;
  private readonly choices: Choices;
  /** The view that was asked for, which a commander's camera overrules. */
  private chosen: Choices['view'] = 'above';
  private readonly noCamera = new PerspectiveCamera();
  private closeAssets: CloseViewAssets | undefined;
  /** It has a set from when its theme is here. */
  private match: { matchScene: MatchScene; set?: StageSet; drawnAt?: number } | undefined;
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
    this.arenaModels = new ArenaModelCache(materials);
    this.projection = new Projection(screen);
  }

  /** The arena of the match on show. */
  get arena(): ArenaInfo | undefined {
    return this.match?.matchScene.arena;
  }

  get bodies(): readonly DrawnBody[] {
    return this.match?.matchScene.bodies.seated ?? NOBODY;
  }

  get hasInset(): boolean {
    return this.match?.set?.closeView?.hasInset ?? false;
  }

  get stats(): RenderStats {
    return this.renderer.stats;
  }

  async setView(view: View | Readonly<Viewpoint>): Promise<void> {
    this.chosen = view;
    if (view === 'above') return;
    const { CloseViewAssets } = await import('./close/closeViewAssets');
    if (!this.disposed) this.closeAssets ??= new CloseViewAssets(this.renderer.materials);
  }

  setCommandView(view: Readonly<CommandView> | null): void {
    if (this.match) this.match.matchScene.commandView = view;
  }

  showInset(box: Box | null): void {
    this.choices.inset = box;
  }

  prepare(arena: ArenaInfo): void {
    this.cancelPreparing();
    const timer = setTimeout(() => {
      // If the theme does not come, the match that needs it will say so.
      loadTheme(arena.theme).then(
        () => this.preparing === timer && this.warmUp(arena),
        () => {},
      );
    }, PREPARE_AFTER);
    this.preparing = timer;
  }

  cancelPreparing(): void {
    clearTimeout(this.preparing);
    this.preparing = undefined;
  }

  show(arena: ArenaInfo, catalog: Catalog): void {
    this.cancelPreparing();
    this.onShow?.();
    this.close();
    const matchScene = new MatchScene(arena, catalog);
    this.match = { matchScene };
  }

  /** While covered, a match moves on but leaves the canvas to another picture. */
  cover(covered: boolean): void {
    this.covered = covered;
    // A paused match is not being drawn, and would leave that picture on the screen.
    if (!covered && this.match?.set) this.renderer.present(this.match.set);
  }

  async loadFor(frame: Frame): Promise<void> {
    const { match } = this;
    if (!match) return;
    await loadTheme(match.matchScene.arena.theme);
    if (match !== this.match) return;
    match.set ??= this.setFor(match.matchScene);
    await match.matchScene.loadFor(frame, this.renderer.materials);
  }

  async loadKits(): Promise<void> {
    await this.match?.matchScene.loadKits();
  }

  push(frame: Frame, lead: number, now: number, focus?: Point | null): void {
    this.match?.matchScene.hear(frame, lead, now, focus);
  }

  setGhost(row: BodyRow | null): void {
    if (this.match) this.match.matchScene.bodies.ghost = row;
  }

  cut(): void {
    this.match?.matchScene.cut();
  }

  draw(now: number, ownAim: OwnAim | null): void {
    const { match, choices, renderer } = this;
    if (!match?.set) return;
    const { matchScene, set } = match;
    const { options } = renderer;
    choices.options = options;
    const interval = Math.max(0, now - (match.drawnAt ?? now));
    match.drawnAt = now;
    renderer.timeFrame(interval);
    const passed = Math.min(LONGEST_FRAME, interval / 1000);
    matchScene.view.steady = options.shake === false;
    matchScene.advance(passed, ownAim, options.reducedMotion);
    choices.view = this.chosen === 'first' && matchScene.commands ? 'above' : this.chosen;
    if (choices.view !== 'above')
      matchScene.closeView ??= this.closeAssets?.open(matchScene, set.arenaModel);
    const closeView = matchScene.look(choices, ownAim);
    set.closeView = closeView;
    set.command = matchScene.command;
    set.fog = matchScene.fog;
    set.camera = (closeView ?? matchScene.view).camera;
    set.drawList = renderer.drawList(closeView !== undefined);
    set.outline = renderer.tier.outline;
    matchScene.draw(set.drawList, choices.screen, ownAim, now);
    set.arenaModel.scenery.flattening.follow(matchScene.fixtures);
    if (closeView) closeView.draw(set.drawList, choices);
    else set.arenaModel.scenery.update(set.camera, matchScene.screened(), passed);
    set.drawList.end();
    this.notePose(set);
    if (!this.covered) renderer.present(set);
  }

  hides(x: number, y: number, z: number): boolean {
    return this.match?.set?.closeView?.hides(x, y, z) ?? false;
  }

  project(x: number, y: number, z: number, out: Point): Projected {
    const projected = this.projection.toScreen(this.lens, x, y, z);
    out.x = projected.x;
    out.y = projected.y;
    return projected;
  }

  floorAt(x: number, y: number): number {
    return this.match?.matchScene.floor.heightAt(x, y) ?? 0;
  }

  pointAt(clientX: number, clientY: number, height: number): Point {
    const feet = this.match?.matchScene.eyes?.z ?? 0;
    const pointed = this.projection.toArena(this.lens, clientX, clientY, feet + height);
    const shaken = this.match?.matchScene.view.shaken;
    pointed.x -= shaken?.x ?? 0;
    pointed.y -= shaken?.y ?? 0;
    return pointed;
  }

  groundAt(clientX: number, clientY: number): Point {
    const floor = this.match?.matchScene.floor ?? FLAT;
    return this.projection.toFloor(this.lens, clientX, clientY, floor);
  }

  /** Ends the match on show, if there is one. */
  close(): void {
    this.match?.matchScene.dispose();
    this.match = undefined;
  }

  dispose(): void {
    this.disposed = true;
    this.cancelPreparing();
    this.close();
    this.closeAssets?.dispose();
    this.arenaModels.dispose();
  }

  /** A commander may move the camera many times between draws, and aims through the newest. */
  private get lens(): PerspectiveCamera {
    const scene = this.match?.matchScene;
    if (scene?.commandView && !scene.command?.flight.flying)
      scene.view.hold(this.choices.screen, scene.commandView.camera);
    return this.match?.set?.camera ?? this.noCamera;
  }

  private notePose({ camera, closeView }: StageSet): void {
    const { camera: pose, choices } = this;
    const scene = this.match?.matchScene;
    const closeBy = choices.view === 'first' && !scene?.command?.flight.flying ? 'first' : 'free';
    pose.view = closeView ? closeBy : 'above';
    const middle = closeView ? undefined : scene?.command?.middle;
    pose.x = middle?.x ?? camera.position.x;
    pose.y = middle?.y ?? camera.position.z;
    pose.z = camera.position.y;
    pose.yaw = -camera.rotation.y - Math.PI / 2;
    pose.pitch = camera.rotation.x;
    pose.zoom = closeView?.zoom ?? 1;
    pose.sighting = closeView?.sighting ?? 0;
    pose.focal = choices.screen.y / 2 / Math.tan((camera.fov * Math.PI) / 360);
  }

  private warmUp(arena: ArenaInfo): void {
    const warmUp = new WarmUp(arena);
    const set = this.setFor(warmUp, this.match?.set?.arenaModel);
    warmUp.draw(set.drawList, this.choices.screen);
    set.arenaModel.scenery.update(set.camera, NOBODY, 0);
    this.renderer.warmUp(set);
    warmUp.fog.dispose();
  }

  private setFor({ arena, fog, view }: MatchScene | WarmUp, inUse?: ArenaModel): StageSet {
    const { renderer } = this;
    return {
      arenaModel: this.arenaModels.get(arena, renderer.sceneryDetail, inUse),
      drawList: renderer.drawList(),
      fog,
      camera: view.camera,
      outline: renderer.tier.outline,
    };
  }
}
