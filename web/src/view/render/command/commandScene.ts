// All that only a match with armies draws. This is the way into that code, which loads when a frame
// first has an army.

import type { EventRow, Frame } from '@tinfront/sim-worker';
import { Group, MathUtils, type Vector2 } from 'three';
import { isAtTable } from '../../../game/chair';
import type { BodyView } from '../bodies/body';
import type { Choices, CloseView } from '../closeView';
import type { DrawList } from '../drawList';
import type { Particles } from '../effects/particles';
import type { MatchScene } from '../matchScene';
import type { Materials } from '../materials';
import type { CommandView, Point } from '../types';
import { type Queue, queuesOf } from './bars';
import { drawBeacon } from './beacon';
import { homeOf, UnsteeredCamera } from './camera';
import { drawDrop, emitSupply } from './drops';
import { Flight } from './flight';
import { paintGlyphs } from './overlay/glyphs';
import { Overlay, type Picture } from './overlay/overlay';
import { drawPicture } from './picture';
import { drawPostings } from './postings';
import { screenedIn } from './screens';
import { castShadow } from './shadows';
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
/** The tiles that it reaches at the least for whoever is on the ground. */
const POOL_AFOOT = 24;
/** Armies have many kinds and many of each, so from the ground they need more calls than soldiers do. */
const CLOSE_TOY_CALLS = 36;
/** The ink round a toy keeps this many CSS pixels as the camera draws back, up to so many tiles. */
const OUTLINE = { pixels: 0.95, most: 0.06 };

export class CommandScene {
  readonly group = new Group();
  readonly unsteered: UnsteeredCamera;
  readonly flight = new Flight();
  /** The middle of the picture from above, and how much is in it. */
  readonly middle: CommandView['camera'] = { x: 0, y: 0, reach: 1 };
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

  hear(frame: Frame, cut: boolean, focus: Point | null | undefined): void {
    const { commandView, catalog, fog, bodies } = this.scene;
    if (cut) {
      this.unsteered.cut();
      this.flight.cut();
      // Eased, the first picture would show the whole table lit.
      fog.update(frame, Number.POSITIVE_INFINITY);
    }
    // The fallen stay where they fell, or watch the unit that toppled them.
    const watched = isAtTable(frame) ? undefined : (bodies.withId(frame.status.eyes) ?? this.goal);
    if (!commandView) this.goal = focus ?? watched ?? homeOf(frame, catalog.kinds) ?? this.goal;
    this.queues = queuesOf(frame);
  }

  advance(): void {
    if (this.goal) this.unsteered.follow(this.goal, this.scene.moment);
  }

  react(event: EventRow, particles: Particles): void {
    emitSupply(particles, event);
  }

  /** Takes the camera as it was placed, or `held` by a commander. Gives the close view to draw, if any. */
  fly(
    choices: Choices,
    placed: CloseView | undefined,
    held?: Readonly<CommandView['camera']>,
  ): CloseView | undefined {
    const { flight, middle } = this;
    const { view, closeView, moment } = this.scene;
    const { x: width, y: height } = choices.screen;
    const close = choices.view === 'first' ? 'first' : 'free';
    flight.advance(placed ? close : held ? 'commander' : 'above', (placed ?? view).camera, moment);
    const resting = placed || flight.flying ? undefined : held;
    middle.x = (resting ?? flight.shot).x;
    middle.y = (resting ?? flight.shot).y;
    middle.reach = resting?.reach ?? Math.max(1, flight.shot.half * Math.min(1, width / height));
    if (!flight.flying) return placed;
    const low = flight.low ? closeView : undefined;
    if (low && !placed) low.look({ ...choices, view: flight.shot });
    // Each camera is fitted to the screen as it is placed, which the one from above may not have been.
    view.camera.aspect = width / height;
    closeView?.standOff();
    flight.carry((low ?? view).camera);
    return low;
  }

  /** Call it before the bodies are drawn, since it says whether they are icons. */
  draw(drawList: DrawList, screen: Vector2, now: number): void {
    const { overlay, zoom } = this;
    const { frame, bodies, moment, commandView } = this.scene;
    this.close = drawList.close;
    this.table.apron.visible = !this.close;
    if (this.close) drawList.toys.mostCalls = CLOSE_TOY_CALLS;
    zoom.update(screen, this.middle.reach, moment, this.scene.commands);
    bodies.iconic = !this.close && zoom.far === 1;
    for (const body of bodies.all) castShadow(drawList, body);
    if (frame) this.drawField(drawList, frame);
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
    const { lighting, outline } = this.materials;
    const { x, y, reach } = this.middle;
    const radius = Math.max(reach * POOL, POOL_AFOOT - reach * POOL);
    lighting.poolBox.value.set(x - radius, y - radius, radius * 2, radius * 2);
    if (this.close) return;
    outline.value = MathUtils.clamp(OUTLINE.pixels / this.zoom.tile, outline.value, OUTLINE.most);
  }

  dispose(): void {
    this.overlay.dispose();
    this.table.dispose();
  }

  /** What soldiers among armies fight for and are sent, which shows in every view. */
  private drawField(drawList: DrawList, frame: Frame): void {
    const { arena, bodies, catalog, moment } = this.scene;
    for (const marker of frame.markers)
      if (marker.kind === 'beacon') drawBeacon(drawList, arena, marker, moment);
    for (const drop of frame.drops) drawDrop(drawList, drop, catalog.aids[drop.aid], moment);
    drawPostings(drawList, frame, bodies, moment);
  }
}
