// One match from down among the soldiers: through the eyes of one, or from a free camera.

import type { EventRow, ProjectileRow } from '@tinfront/sim-worker';
import { terrainOf } from '@tinfront/sim-worker/terrain';
import { type Frustum, type Group, PerspectiveCamera, type Scene, type WebGLRenderer } from 'three';
import type { Choices, CloseView } from '../closeView';
import type { DrawList } from '../drawList';
import type { MatchScene } from '../matchScene';
import { weaponOf } from '../toys/weapons';
import { tremorOf } from '../tremor';
import { Air } from './air';
import { drawBeacons } from './beacons';
import type { CloseViewAssets } from './closeViewAssets';
import { Crossing } from './crossing';
import { Head } from './head';
import { point, slopeOf } from './lens';
import { Marks } from './marks';
import type { Surroundings } from './room/surroundings';
import { Viewmodel } from './viewmodel/viewmodel';

export class MatchCloseView implements CloseView {
  readonly camera = new PerspectiveCamera();
  readonly group: Group;
  hasInset = false;
  private readonly head: Head;
  private readonly viewmodel: Viewmodel;
  private readonly air: Air;
  private readonly marks: Marks;
  private crossing: Crossing;
  private watching = false;
  /** Whether the camera is in flight to or from the head. */
  private aloof = false;
  /** Whether the last draw of this match was from above, by the player's choice. */
  private wasAbove: boolean;

  constructor(
    private readonly matchScene: MatchScene,
    private readonly kit: CloseViewAssets,
    private readonly surroundings: Surroundings,
  ) {
    this.group = kit.group;
    this.head = new Head(matchScene.catalog);
    this.viewmodel = new Viewmodel();
    this.air = new Air(kit.materials.lighting, surroundings.haze);
    this.marks = new Marks(surroundings.arenaModel.scenery, matchScene.floor);
    this.crossing = new Crossing(matchScene.fixtures.all);
    this.wasAbove = matchScene.moment.seconds > 0.5;
    kit.doors.clear();
  }

  get seat(): number | undefined {
    return this.aloof ? undefined : this.head.seat;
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
    this.crossing = new Crossing(this.matchScene.fixtures.all);
  }

  react(event: EventRow, late: number): void {
    if (!this.watching) return;
    const { head, seat, matchScene } = this;
    const weapon = weaponOf(matchScene.catalog, event.weapon);
    this.air.react(event, weapon, late);
    this.marks.react(event, weapon);
    if (seat === undefined) return;
    head.shake(tremorOf(event, seat, head.soldier, head));
    if (event.kind === 'kill' && event.target === seat) head.topple(event.yaw, late);
    if (!head.soldier || event.actor !== head.soldier.id) return;
    if (event.kind === 'shot' && !head.soldier.lookout) this.viewmodel.fire(late);
    if (event.kind === 'arrive') this.kit.doors.arrive(matchScene.fixtures.all, event);
  }

  look({ view, options, screen }: Choices): boolean {
    const { head, camera } = this;
    const { eyes, moment, command } = this.matchScene;
    const slope = slopeOf(screen, options.fieldOfView);
    if (view === 'first' && this.wasAbove && !moment.calm && !command?.flight.aloft)
      head.diving = 1;
    this.wasAbove = view === 'above';
    this.aloof = false;
    if (view === 'first' && head.update(eyes, moment, options)) {
      point(camera, head, head.roll, screen, (slope * head.punch) / head.zoom);
      this.watching = true;
    } else {
      head.leave();
      if (typeof view === 'object') point(camera, view, 0, screen, slope);
      this.watching = typeof view === 'object';
    }
    return this.watching;
  }

  standOff(): void {
    const { head } = this;
    this.aloof = true;
    // The hands come up once it has landed.
    if (head.soldier) head.soldier.since.draw = 0;
  }

  redirect(projectile: ProjectileRow): ProjectileRow {
    const { soldier } = this.head;
    return soldier && !soldier.lookout ? this.viewmodel.redirect(projectile, soldier) : projectile;
  }

  draw(drawList: DrawList, choices: Choices): void {
    const { matchScene, head, camera, surroundings } = this;
    const { screen, options } = choices;
    const { foreground, doors } = this.kit;
    const { frame, moment, bodies, fixtures, fog } = matchScene;
    const { soldier } = head;
    this.air.update(camera.position, frame, soldier, moment);
    this.marks.draw(drawList, moment.elapsed);
    foreground.begin(camera, slopeOf(screen), drawList.detail);
    // A driver sees the vehicle itself, and no hands.
    if (soldier && frame && !soldier.lookout && !this.aloof) {
      const bobs = options.bob !== false;
      this.viewmodel.draw(foreground, soldier, head, frame, fog.gloomAt(soldier), bobs, moment);
      matchScene.kits?.drawBorne(foreground, soldier);
    }
    foreground.end();
    doors.update(fixtures.all, soldier, camera.aspect, moment);
    const secondaryFrustum = this.lookElsewhere(drawList, choices);
    drawBeacons(drawList, matchScene, this.crossing.portal, this.crossing.open);
    surroundings.arenaModel.scenery.update(camera, bodies.seated, moment.passed, secondaryFrustum);
    surroundings.update(camera, secondaryFrustum);
  }

  prerender(renderer: WebGLRenderer, scene: Scene): void {
    this.kit.farSide.fit(renderer);
    this.kit.secondaryView.prerender(renderer, scene);
  }

  hides(x: number, y: number, z: number): boolean {
    const { arena, frame } = this.matchScene;
    const eye = this.camera.position;
    const from = { x: eye.x, y: eye.z, z: eye.y };
    return terrainOf(arena, frame?.fixtures ?? []).hides(from, { x, y, z });
  }

  /**
   * Gives this draw's secondary view to a step through a portal, else to a drone, else to a portal that
   * is near. Returns what that look takes in.
   */
  private lookElsewhere(drawList: DrawList, { inset, screen }: Choices): Frustum | null {
    const { matchScene, camera, crossing } = this;
    const { feed, farSide, secondaryView } = this.kit;
    const { soldier } = this.head;
    // A scope's eyepiece would cover the drone's picture.
    this.hasInset = feed.update(
      matchScene,
      soldier?.row.scoped ? undefined : soldier,
      inset,
      screen,
    );
    const eye = { x: camera.position.x, y: camera.position.z };
    crossing.update(eye, soldier, !this.hasInset, matchScene.moment);
    const peering = farSide.update(matchScene, crossing, camera, drawList);
    if (!peering) feed.expose(matchScene);
    return peering || this.hasInset ? secondaryView.drawList.view : null;
  }
}
