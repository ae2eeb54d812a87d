// One match on the stage: takes its frames, and lays out everything that moves for each draw.

import type { ArenaInfo, Catalog, EventRow, Frame } from '@tinfront/sim-worker';
import { TICK_RATE } from '@tinfront/sim-worker';
import type { Vector2 } from 'three';
import { drawAim, drawOwnRing } from './actors/aim';
import { Clouds } from './actors/clouds';
import { drawFigure, Figure } from './actors/figure';
import { Machines } from './actors/machines';
import { drawMarker } from './actors/markers';
import type { Moment } from './actors/moment';
import { drawPickup } from './actors/pickups';
import { SoldierList } from './actors/soldierList';
import { drawThing } from './actors/things';
import { Wreck } from './actors/wreck';
import { TopDownCamera } from './camera';
import type { CloseView } from './closeView';
import type { DrawList } from './drawList';
import { burst } from './effects/bursts';
import { strike } from './effects/impacts';
import { Particles } from './effects/particles';
import { Fixtures } from './fixtures/fixtures';
import { Fog } from './fog';
import type { Horde } from './horde/horde';
import { Playhead } from './playhead';
import { tremorOf } from './tremor';
import type { OwnAim } from './types';
import { Weather } from './weather';

/** Events older than this many ticks happened while nobody was drawing, and are passed over. */
const STALE = 90;

export class MatchScene {
  readonly soldierList = new SoldierList();
  readonly view: TopDownCamera;
  readonly fog: Fog;
  readonly fixtures: Fixtures;
  /** Present once a close view has been chosen. */
  closeView: CloseView | undefined;
  /** Present in co-op. */
  horde: Horde | undefined;
  frame: Frame | undefined;
  private readonly playhead = new Playhead();
  readonly moment: Moment = {
    time: 0,
    ahead: 0,
    elapsed: 0,
    seconds: 0,
    passed: 0,
    calm: false,
  };
  private particles = new Particles();
  private readonly wrecks: Wreck[] = [];
  private readonly clouds = new Clouds();
  private readonly weather: Weather;
  private readonly machines = new Machines();

  /** A warm-up needs no catalog. */
  constructor(
    readonly arena: ArenaInfo,
    readonly catalog?: Catalog,
  ) {
    this.view = new TopDownCamera(arena);
    this.fixtures = new Fixtures(arena);
    this.weather = new Weather(arena);
    this.fog = new Fog(arena, this.fixtures.all);
  }

  hear(frame: Frame, lead: number, now: number): void {
    if (frame === this.frame) return;
    const { tick } = frame.status;
    const skipped = Math.max(0, tick - (this.frame?.status.tick ?? tick));
    const cut = !this.playhead.hear(tick, lead, now);
    if (cut && this.frame) this.view.cut();
    this.frame = frame;
    if (cut) {
      this.particles = new Particles();
      this.wrecks.length = 0;
      this.closeView?.cut();
    }
    this.soldierList.hear(frame, cut);
    this.horde?.hear(frame, cut);
    this.machines.hear(frame.things, cut);
    this.clouds.hear(frame.things, cut);
    this.fixtures.hear(frame, cut);
    for (const event of frame.events) {
      if (event.kind === 'lightning' && tick - event.tick <= STALE) this.weather.strike();
      if (!event.seen || tick - event.tick > STALE) continue;
      // Effects from ticks that a slow display skipped start part-way through. One that only waited
      // to be confirmed starts from its beginning.
      this.react(event, frame, Math.max(0, Math.min(tick - event.tick, skipped) - 1) / TICK_RATE);
    }
  }

  cut(): void {
    this.playhead.cut();
  }

  /** Moves everything on. `passed` is the seconds since the last draw. */
  advance(passed: number, aim: OwnAim | null, calm: boolean): void {
    const { frame, moment, playhead } = this;
    moment.passed = passed;
    moment.calm = calm;
    if (!frame) return;
    const { status } = frame;
    playhead.advance(passed);
    moment.time = playhead.time;
    moment.ahead = (playhead.time - status.tick) / TICK_RATE;
    // The engine stops at the last blow, but the soldier who took it has yet to fall.
    moment.elapsed = status.phase === 'over' ? passed : playhead.elapsed;
    moment.seconds += moment.elapsed;
    this.soldierList.move(moment, status.seat, aim ?? undefined);
    this.horde?.move(moment);
    this.fog.update(frame, this.soldierList.soldiers, passed);
  }

  /** Lays out everything that moves. The caller ends the draw list. */
  draw(drawList: DrawList, screen: Vector2, aim: OwnAim | null): void {
    const { frame, moment, soldierList, particles, wrecks } = this;
    const closeView = drawList.close ? this.closeView : undefined;
    const camera = (closeView ?? this.view).camera;
    const eyes = soldierList.withId(frame?.status.eyes);
    const own = soldierList.ofSeat(frame?.status.seat);
    if (closeView) this.view.arrive();
    else this.view.update(screen, eyes, eyes === own ? aim?.reach : undefined, moment);
    drawList.begin(camera);
    this.fixtures.draw(drawList, this.fog, moment);
    if (frame) {
      for (const soldier of soldierList.soldiers) soldier.figure.crowned = false;
      for (const marker of frame.markers) {
        const carrier = soldierList.withId(marker.carrier);
        if (carrier && drawList.close && marker.kind === 'crown') carrier.figure.crowned = true;
        drawMarker(drawList, marker, carrier, moment);
      }
      for (const pickup of frame.pickups)
        if (drawList.shows(pickup)) drawPickup(drawList, pickup, moment);
      for (const soldier of soldierList.soldiers) {
        soldier.inhabited = soldier.seat === closeView?.seat;
        soldier.draw(drawList, particles, moment);
      }
      this.horde?.draw(drawList, particles, closeView?.seat, moment);
      for (const wreck of wrecks) wreck.draw(drawList, moment, closeView?.seat);
      if (wrecks[0]?.gone) wrecks.shift();
      if (own && !closeView) drawOwnRing(drawList, own);
      if (own && aim && this.catalog) drawAim(drawList, this.arena, this.catalog, frame, own, aim);
      for (const thing of frame.things) {
        if (this.horde?.drawShot(drawList, thing, moment)) continue;
        drawThing(drawList, particles, closeView?.redirect(thing) ?? thing, moment);
      }
      this.machines.draw(drawList, particles, moment);
      this.clouds.draw(drawList, soldierList.soldiers, moment);
      particles.draw(drawList, moment.elapsed);
      this.weather.draw(drawList, camera, moment);
      this.fog.glare = this.weather.glare;
    }
  }

  /** Lays out the whole arena and one soldier, so that both are built before they are needed. */
  warmUp(drawList: DrawList, screen: Vector2): void {
    this.view.update(screen, undefined, undefined, this.moment);
    drawList.begin(this.view.camera);
    drawFigure(drawList, new Figure());
    this.fixtures.draw(drawList, this.fog, this.moment);
    drawList.rings.disc(1);
    drawList.end();
  }

  dispose(): void {
    this.fog.dispose();
  }

  private react(event: EventRow, { status }: Frame, late: number): void {
    const { soldierList, view } = this;
    this.particles.late = late;
    this.closeView?.react(event, late);
    // The chips and stars of a hit would blind a camera that is in the soldier's head.
    const inside = this.closeView?.seat;
    if (event.kind !== 'hit' || inside === undefined || event.target !== inside) {
      burst(this.particles, event);
      if (event.kind === 'impact' || event.kind === 'hit') strike(this.particles, event);
    }
    this.machines.react(event, this.particles, late);
    soldierList.react(event, this.particles, late);
    this.horde?.react(event, this.particles, late);
    this.fixtures.react(event, this.particles);
    this.particles.late = 0;
    const eyes = soldierList.withId(status.eyes);
    view.shake(tremorOf(event, status.seat, eyes));
    if (event.kind === 'arrive' && event.seat === eyes?.seat) view.arrive();
    if (event.kind !== 'kill') return;
    const stood = soldierList.remove(event.target);
    if (!this.horde?.coopMarkers.isDown(event.target))
      this.wrecks.push(new Wreck(event, stood, late));
    if (status.seat !== undefined && event.target === status.seat) view.mourn();
  }
}
