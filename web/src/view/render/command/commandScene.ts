// All that only a match of Command draws. This is the way into that code, which loads when a frame
// first has an army.

import type { Frame } from '@tinfront/sim-worker';
import { Group, MathUtils, type Vector2 } from 'three';
import type { BodyView } from '../bodies/body';
import type { DrawList } from '../drawList';
import type { MatchScene } from '../matchScene';
import type { Materials } from '../materials';
import type { CommandView, Point } from '../types';
import { type Queue, queuesOf } from './bars';
import { homeOf, UnsteeredCamera } from './camera';
import { paintGlyphs } from './overlay/glyphs';
import { Overlay, type Picture } from './overlay/overlay';
import { drawPicture } from './picture';
import { screenedIn } from './screens';
import { SoftFog } from './softFog';
import { Table } from './table/table';
import { Zoom } from './zoom';

/** For a picture with no interface. */
const UNTOUCHED: Picture['view'] = {
  selected: new Set(),
  hovered: undefined,
  ghost: null,
  aim: null,
  line: null,
  marks: [],
};
/** The lamp's pool reaches this many times as far as the camera does. */
const POOL = 1.5;
/** The ink round a toy keeps this many CSS pixels as the camera draws back, up to so many tiles. */
const OUTLINE = { pixels: 0.95, most: 0.06 };

export class CommandScene {
  readonly group = new Group();
  private readonly unsteered: UnsteeredCamera;
  private readonly overlay = new Overlay(paintGlyphs());
  private readonly table: Table;
  private readonly isScreened: (body: BodyView) => boolean;
  private readonly zoom = new Zoom();
  private queues = new Map<number, Queue>();
  private goal: Point | undefined;
  private close = false;

  constructor(
    private readonly scene: MatchScene,
    private readonly materials: Materials,
  ) {
    this.unsteered = new UnsteeredCamera(scene.arena);
    this.table = new Table(scene.arena, materials);
    this.isScreened = screenedIn(scene.arena);
    scene.fog.dispose();
    scene.fog = new SoftFog(scene.arena, scene.fixtures.all);
    this.group.add(this.table.group, this.overlay.group);
  }

  /** The middle of the picture, and how much is in it. */
  get camera(): CommandView['camera'] {
    return this.scene.commandView?.camera ?? this.unsteered;
  }

  hear(frame: Frame, cut: boolean, focus: Point | null | undefined): void {
    const { commandView, catalog, fog } = this.scene;
    if (cut) {
      this.unsteered.cut();
      // Eased, the first picture would show the whole table lit.
      fog.update(frame, Number.POSITIVE_INFINITY);
    }
    if (!commandView) this.goal = focus ?? homeOf(frame, catalog.kinds) ?? this.goal;
    this.queues = queuesOf(frame);
  }

  advance(): void {
    if (this.goal) this.unsteered.follow(this.goal, this.scene.moment);
  }

  /** Call it before the bodies are drawn, since it says whether they are icons. */
  draw(drawList: DrawList, screen: Vector2, now: number): void {
    const { overlay, zoom } = this;
    const { frame, bodies, moment, commandView } = this.scene;
    this.close = drawList.close;
    this.table.apron.visible = !this.close;
    zoom.update(screen, this.camera.reach, moment);
    bodies.iconic = !this.close && zoom.far === 1;
    if (frame && !this.close) {
      const { decals, labels, floorLabels } = overlay;
      const view = commandView ?? UNTOUCHED;
      const picture = { decals, labels, floorLabels, drawList, bodies, frame, view, zoom, moment };
      overlay.begin(picture, screen);
      drawPicture(picture, this.queues, now);
    }
    overlay.end();
  }

  /** The units that scenery may hide, for which it fades. */
  screened(): readonly BodyView[] {
    const { bodies } = this.scene;
    return bodies.iconic ? [] : bodies.all.filter(this.isScreened);
  }

  /** The table is too large for one pool of light, so the lamp follows the camera. */
  light(): void {
    if (this.close) return;
    const { lighting, outline } = this.materials;
    const { x, y, reach } = this.camera;
    const radius = reach * POOL;
    lighting.poolBox.value.set(x - radius, y - radius, radius * 2, radius * 2);
    outline.value = MathUtils.clamp(OUTLINE.pixels / this.zoom.tile, outline.value, OUTLINE.most);
  }

  dispose(): void {
    this.overlay.dispose();
    this.table.dispose();
  }
}
