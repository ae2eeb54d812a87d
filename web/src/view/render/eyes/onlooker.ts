// One match from down among the soldiers: through the eyes of one, or from a free camera.

import type { EventRow, ThingRow } from '@tinfront/sim-worker';
import { type Frustum, type Group, PerspectiveCamera, type Scene, type WebGLRenderer } from 'three';
import type { Battle } from '../battle';
import type { Easel } from '../easel';
import { tremorOf } from '../tremor';
import type { Choices, Witness } from '../witness';
import { Air } from './air';
import { drawBeacons } from './beacons';
import type { CloseUp } from './closeUp';
import { Crossing } from './crossing';
import { Hands } from './hands/hands';
import { Head } from './head';
import { point, slopeOf } from './lens';
import { Marks } from './marks';
import { obstructed } from './obstruction';
import type { Surroundings } from './room/surroundings';

export class Onlooker implements Witness {
  readonly camera = new PerspectiveCamera();
  readonly group: Group;
  hasInset = false;
  private readonly head: Head;
  private readonly hands = new Hands();
  private readonly air: Air;
  private readonly marks: Marks;
  private crossing: Crossing;
  private watching = false;
  /** Whether the last draw of this match was from above, by the player's choice. */
  private wasAbove: boolean;

  constructor(
    private readonly battle: Battle,
    private readonly kit: CloseUp,
    private readonly surroundings: Surroundings,
  ) {
    if (!battle.catalog) throw new Error('A rehearsal has no close view.');
    this.group = kit.group;
    this.head = new Head(battle.catalog);
    this.air = new Air(kit.materials.lighting, surroundings.haze);
    this.marks = new Marks(surroundings.diorama.scenery);
    this.crossing = new Crossing(battle.fixtures.all);
    this.wasAbove = battle.moment.seconds > 0.5;
    kit.doors.clear();
  }

  get seat(): number | undefined {
    return this.head.seat;
  }

  get zoom(): number {
    return this.head.zoom;
  }

  get sighting(): number {
    return this.head.sighting;
  }

  cut(): void {
    this.head.leave();
    this.marks.clear();
    this.kit.doors.clear();
    this.crossing = new Crossing(this.battle.fixtures.all);
  }

  react(event: EventRow, late: number): void {
    if (!this.watching) return;
    const { head, seat, battle } = this;
    this.air.react(event, late);
    this.marks.react(event);
    if (seat === undefined) return;
    head.shake(tremorOf(event, seat, head));
    if (event.kind === 'kill' && event.target === seat) head.topple(event.yaw, late);
    if (event.seat !== seat) return;
    if (event.kind === 'shot' && !event.prop) this.hands.fire(late);
    if (event.kind === 'arrive') this.kit.doors.arrive(battle.fixtures.all, event);
  }

  look({ view, options, screen }: Choices): boolean {
    const { head, camera } = this;
    const { troop, frame, moment } = this.battle;
    const slope = slopeOf(screen, options.fieldOfView);
    if (view === 'first' && this.wasAbove && !moment.calm) head.diving = 1;
    this.wasAbove = view === 'above';
    if (view === 'first' && head.update(troop.withId(frame?.status.eyes), moment, options)) {
      point(camera, head, head.roll, screen, (slope * head.punch) / head.zoom);
      this.watching = true;
    } else {
      head.leave();
      if (typeof view === 'object') point(camera, view, 0, screen, slope);
      this.watching = typeof view === 'object';
    }
    return this.watching;
  }

  redirect(thing: ThingRow): ThingRow {
    return this.head.soldier ? this.hands.redirect(thing, this.head.soldier) : thing;
  }

  draw(easel: Easel, choices: Choices): void {
    const { battle, head, camera, surroundings } = this;
    const { screen, options } = choices;
    const { foreground, doors } = this.kit;
    const { frame, moment, troop, fixtures, fog } = battle;
    const { soldier } = head;
    this.air.update(camera.position, frame, soldier, moment);
    this.marks.draw(easel, moment.elapsed);
    foreground.begin(camera, slopeOf(screen), easel.detail);
    if (soldier && frame) {
      const bobs = options.bob !== false;
      this.hands.draw(foreground, soldier, head, frame, fog.gloomAt(soldier), bobs, moment);
    }
    foreground.end();
    doors.update(fixtures.all, soldier, camera.aspect, moment);
    const glimpsed = this.lookElsewhere(easel, choices);
    drawBeacons(easel, battle, this.crossing.portal, this.crossing.open);
    surroundings.diorama.scenery.update(camera, troop.soldiers, moment.passed, glimpsed);
    surroundings.update(camera, glimpsed);
  }

  develop(renderer: WebGLRenderer, scene: Scene): void {
    this.kit.farSide.fit(renderer);
    this.kit.glimpse.develop(renderer, scene);
  }

  hides(x: number, y: number, z: number): boolean {
    const { arena, frame } = this.battle;
    return obstructed(arena, frame?.fixtures ?? [], this.camera.position, x, y, z);
  }

  /**
   * Gives this draw's second look to a step through a portal, else to a drone, else to a portal that
   * is near. Returns what that look takes in.
   */
  private lookElsewhere(easel: Easel, { inset, screen }: Choices): Frustum | null {
    const { battle, camera, crossing } = this;
    const { feed, farSide, glimpse } = this.kit;
    const { soldier } = this.head;
    // A scope's eyepiece would cover the drone's picture.
    this.hasInset = feed.update(battle, soldier?.row.scoped ? undefined : soldier, inset, screen);
    const eye = { x: camera.position.x, y: camera.position.z };
    crossing.update(eye, soldier, !this.hasInset, battle.moment);
    const peering = farSide.update(battle, crossing, camera, easel);
    if (!peering) feed.expose(battle);
    return peering || this.hasInset ? glimpse.easel.view : null;
  }
}
