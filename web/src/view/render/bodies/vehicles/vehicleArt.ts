// How vehicles, their wrecks and the ball are drawn. This is the way into that code, which loads
// with the first look that has a `[vehicle]`. A method that returns true has dealt with a thing.

import type { BodyRow, Catalog, EventRow, Frame, Marker } from '@tinfront/sim-worker';
import { LONG_AGO, type Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { DUST, WAVE } from '../../effects/bursts';
import { drawBlaze } from '../../effects/fire';
import type { Particles } from '../../effects/particles';
import { CREAM, teamPaint, WHITE } from '../../palette';
import { weaponOf } from '../../toys/weapons';
import { type BodyView, Rates } from '../body';
import type { BodyList } from '../bodyList';
import { drawFall } from '../fall';
import { dress } from '../figure';
import { drawSigns } from '../signs';
import { drawWeaponUse } from '../weapon';
import { drawBall, drawDriver, drawHull, drawWreck, poseVehicle } from './drawVehicle';
import { TrackMarks } from './trackMarks';
import { VehicleBody } from './vehicleBody';
import * as effects from './vehicleEffects';
import { drawOwnRing, drawStruck, drawTouch, drawVacancy } from './vehicleSigns';

const OWN_FLASH = 0.4;
const GHOST = { paint: '#dff4ff', washed: 0.6, opacity: 0.5 };
/** Radians by which a hull is rocked: as someone climbs in or out, and by a shell that skids off. */
const ROCKS = { boarding: 0.07, glance: 0.04 };

export class VehicleArt {
  readonly View = VehicleBody;
  private readonly marks = new TrackMarks();
  private readonly rates = new Rates();
  private ghost: VehicleBody | undefined;
  /** The marker of a mode's ball. */
  private ball: Marker | undefined;
  private calm = false;

  constructor(
    private readonly bodies: BodyList,
    private readonly catalog: Catalog,
  ) {}

  /** Call it once the bodies have heard the frame. `ghost` is a rival who is not in the match. */
  hear({ status, markers }: Frame, cut: boolean, ghost: BodyRow | null): void {
    if (cut) this.marks.clear();
    this.ball = markers.find(({ kind }) => kind === 'ball');
    for (const body of this.bodies.seated) if (body instanceof VehicleBody) this.equip(body);
    const breed = this.bodies.breeds.at(ghost?.kind);
    if (!ghost || !breed?.look.vehicle) this.ghost = undefined;
    else if (!cut && this.ghost?.kind === breed.kind) this.ghost.hear(ghost, status.tick);
    else this.ghost = new VehicleBody(breed.kind, breed.look, ghost, status.tick, 1);
    if (this.ghost) this.equip(this.ghost);
  }

  /** Draws what belongs to no body of the match. Call it before the bodies. */
  drawMarks(drawList: DrawList, moment: Moment): void {
    this.calm = moment.calm;
    this.marks.draw(drawList, moment.elapsed);
  }

  /** Call it after the bodies, which must show through it. */
  drawGhost(drawList: DrawList, moment: Moment): void {
    const { ghost, rates } = this;
    if (!ghost) return;
    rates.update(moment);
    ghost.move(moment, rates, drawList.floor, undefined);
    const { finish, floor } = ghost.posture;
    const top = poseVehicle(drawList, ghost, moment);
    finish.wash = GHOST.paint;
    finish.washed = GHOST.washed;
    finish.opacity = GHOST.opacity * drawList.clearOfEye(ghost, 1, floor + top + 2, 1.5);
    drawHull(drawList, ghost);
    drawDriver(drawList, ghost);
    drawList.measureFrom(0);
  }

  draw(drawList: DrawList, particles: Particles, body: BodyView, moment: Moment): boolean {
    if (!(body instanceof VehicleBody)) return false;
    const { posture, kind } = body;
    const inside = this.bodies.inhabits(body);
    // It must not drop onto the eye of its own driver.
    if (inside) body.since.spawn = LONG_AGO;
    let top = poseVehicle(drawList, body, moment);
    body.top = posture.floor + top + (drawList.close ? 0.9 : 1.5);
    if (body.present && drawList.shows(body, 12))
      this.marks.follow(body, posture.scaleIn(drawList));
    else body.unmarked = 0;
    if (!inside && !drawList.shows(body, kind.radius * 2 + 1.5)) return true;
    if (body.isBall) {
      drawBall(drawList, body, moment);
      drawTouch(drawList, body, this.ball?.colour);
      return true;
    }
    if (body.isWreck) drawWreck(drawList, body, moment);
    else {
      drawHull(drawList, body);
      if (body.seat === undefined)
        drawVacancy(drawList, body, this.calm ? 0 : moment.seconds * 0.4);
      else if (!inside) top = drawDriver(drawList, body);
      body.top = posture.floor + top + (drawList.close ? 0.3 : 0.85);
      this.drawTells(drawList, body, top, inside, moment);
    }
    effects.emitRunning(drawList, particles, body, inside, moment);
    return true;
  }

  /** Draws the marks that belong to the followed vehicle alone. */
  drawOwn(drawList: DrawList, body: BodyView): boolean {
    if (!(body instanceof VehicleBody)) return false;
    if (!drawList.close) drawOwnRing(drawList, body);
    if (body.row.aimRadius > 0)
      drawFall(drawList, body, body.x + body.fall.east, body.y + body.fall.south);
    return true;
  }

  /** Plays an event of `late` seconds ago. */
  react(event: EventRow, particles: Particles, late: number): boolean {
    const { kind, x, y } = event;
    const [actor, victim] = [this.vehicle(event.actor), this.vehicle(event.victim)];
    if (kind === 'kill') return this.wreck(event, victim, particles);
    if (kind === 'spawn') this.deliver(event, late);
    if (kind === 'bump') effects.emitBump(particles, event);
    if (kind === 'glance') effects.emitGlance(particles, event);
    if (kind === 'crush') effects.emitCrush(particles, event, this.isLeafy(event));
    if (kind === 'scored' && this.ball) effects.emitGoal(particles, event);
    if (kind === 'board' || kind === 'alight')
      particles.over(x, y, 0.3).emit(DUST, CREAM, 5).emit(WAVE, teamPaint(event.colour));
    if (actor) this.act(event, actor, particles, late);
    return victim !== undefined && this.suffer(event, victim, particles, late);
  }

  private drawTells(
    drawList: DrawList,
    body: VehicleBody,
    top: number,
    inside: boolean,
    moment: Moment,
  ): void {
    // At full size, its own flash would hide what it is aimed at.
    drawWeaponUse(drawList, body, moment, inside ? OWN_FLASH : 1);
    if (inside) return;
    drawSigns(drawList, body, top, moment);
    drawStruck(drawList, body);
    if (body.boost > 0) effects.drawBoost(drawList, body, moment);
    if (body.blaze > 0) drawBlaze(drawList, body, body.blaze * body.opacity, moment, 1.6);
  }

  private vehicle(id: number | undefined): VehicleBody | undefined {
    const body = this.bodies.withId(id);
    return body instanceof VehicleBody ? body : undefined;
  }

  private isLeafy({ x, y }: EventRow): boolean {
    return this.bodies.surroundings.fixtureAt({ x, y })?.prop.piece === 'bush';
  }

  private equip(body: VehicleBody): void {
    const { figures, trims } = this.catalog;
    const { figure = -1, trim = -1, weapon } = body.row;
    body.figure.weapon = weaponOf(this.catalog, weapon);
    if (body.dressedAs === figure * 256 + trim) return;
    body.dressedAs = figure * 256 + trim;
    dress(body.driver, { figure: figures[figure]?.id ?? '', trim: trims[trim]?.id ?? '' });
  }

  /** A spawn names the soldier, who has no row if it is born in a vehicle. */
  private deliver({ seat }: EventRow, late: number): void {
    const body = this.bodies.ofSeat(seat);
    if (!(body instanceof VehicleBody)) return;
    body.since.spawn = late;
    body.opacity = 1;
  }

  private act(event: EventRow, body: VehicleBody, particles: Particles, late: number): void {
    const { kind } = event;
    const inside = this.bodies.inhabits(body);
    if (kind === 'shot') body.suspension.knock(body.yaw + Math.PI, body.art.recoil);
    if (kind === 'bump' && body.isBall) body.struckAgo = late;
    if (kind === 'repair' && !inside) effects.emitRepair(particles, body);
    if (kind !== 'boost') return;
    body.suspension.knock(body.hull + Math.PI, body.art.sway);
    particles.over(body.x, body.y, 0.2, 1.4, body.hull + Math.PI, 0.6).emit(DUST, WHITE, 6);
  }

  private suffer(event: EventRow, body: VehicleBody, particles: Particles, late: number): boolean {
    const { kind, yaw } = event;
    if (kind === 'board' || kind === 'alight') body.suspension.knock(yaw, ROCKS.boarding);
    if (kind === 'glance') body.suspension.knock(yaw, ROCKS.glance);
    if (body.isBall) body.struckAgo = late;
    if (kind !== 'hit') return false;
    body.since.hit = body.struckAgo = late;
    // A shove that does no harm says nothing of armour.
    body.struckOn = event.amount > 0 ? event.facing : undefined;
    body.hitYaw = yaw;
    if (!this.bodies.inhabits(body)) effects.emitHit(particles, event, body);
    return true;
  }

  /** What is left of it is a body of its own, so it must not also fade. */
  private wreck(event: EventRow, body: VehicleBody | undefined, particles: Particles): boolean {
    if (!this.bodies.breeds.at(event.victimKind)?.look.vehicle) return false;
    effects.emitWrecking(particles, event, this.calm);
    if (body && !body.present) body.opacity = 0;
    return true;
  }
}
