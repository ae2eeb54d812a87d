// How armies are drawn. This is the way into that code, which loads with the first kind that has an
// army's figures. Each method says whether it dealt with a thing, or left it to the usual code.

import type { Catalog, EventRow, Frame, ProjectileRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { CONFETTI, DUST, STAR, STARLIGHT } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { CREAM, teamPaint } from '../../palette';
import type { Vec } from '../../shapes/surface';
import type { BodyView } from '../body';
import type { BodyList, Surroundings } from '../bodyList';
import type { Breed } from '../breeds';
import { drawHealthBar, drawSigns } from '../signs';
import { Wreck } from '../wreck';
import { ARMS, type Arm, drawShell, isTracer } from './arms';
import { ArmyBody } from './armyBody';
import { armyLookOf } from './armyLook';
import { drawAura } from './auras';
import { Breakdown } from './breakdown';
import { emitFall, emitHit } from './damage';
import { throwDebris } from './debris';
import { drawArmyBody, drawFromInside } from './drawArmyBody';
import { drawReach } from './driven';
import { SPARK_PAINT } from './lightning';
import { Ruin } from './ruin';
import { drawWrecks } from './scrap';
import { ARC, HAUL, PUNCH } from './showPainters';
import { Shows } from './shows';
import { emitMending, emitWork, fromToy, placeOn } from './work';

/** A can is hidden once this much of the pump over it is built. */
const COVERS = 0.15;
/** An arc from a gun that is out of sight comes from this many tiles away. */
const UNSEEN_GUN = 3;
/** The tiles by which a driver's name tag clears the toy, from above and close to. */
const TAG = { above: 0.75, close: 0.3 };
const MIDDLE: Vec = [0, 0.6, 0];
const [from, to] = [new Vector3(), new Vector3()];

export class ArmyArt {
  readonly View = ArmyBody;
  private readonly shows = new Shows();
  private readonly cans: ArmyBody[] = [];
  private lent: Frame['lent'][number] | undefined;
  private wrecks: Frame['wrecks'] | undefined;
  /** By the weapons' places in the catalog. */
  private readonly arms: readonly (Arm | undefined)[];
  /** Whether a commander's overlay draws the bars. */
  private overlaid = false;
  private calm = false;

  constructor(
    private readonly bodies: BodyList,
    private readonly catalog: Catalog,
    private readonly surroundings: Surroundings,
  ) {
    this.arms = catalog.weapons.map(({ look }) => ARMS.get(look));
  }

  /** Loads every look but those of the factions that nobody plays, each of which would be moulded. */
  async loadFor({ seats }: Frame): Promise<void> {
    const { factions, kinds } = this.catalog;
    const unplayed = factions
      .filter((_, place) => !seats.some(({ faction }) => faction === place))
      .flatMap(({ units, buildings }) => [...units, ...buildings]);
    await Promise.all(
      kinds.map(({ army }, place) =>
        army && !unplayed.includes(army.boughtAs) ? this.bodies.breeds.load(place) : undefined,
      ),
    );
  }

  /** Call it once the bodies have heard the frame. */
  hear({ armies, wrecks, lent }: Frame, cut: boolean): void {
    if (cut) this.shows.clear();
    this.overlaid = armies.length > 0;
    this.wrecks = wrecks;
    this.lent = lent[0];
    this.coverCans();
  }

  /** Draws what belongs to no body. Call it after the bodies. */
  drawRest(drawList: DrawList, moment: Moment): void {
    if (this.wrecks && !this.bodies.iconic)
      drawWrecks(drawList, this.wrecks, this.catalog.kinds, moment);
    this.shows.draw(drawList, moment);
  }

  draw(drawList: DrawList, particles: Particles, body: BodyView, moment: Moment): boolean {
    if (!(body instanceof ArmyBody)) return false;
    const { kind, posture, isBuilding } = body;
    this.calm = moment.calm;
    if (body.aura > 0 && drawList.shows(body, body.aura + 1)) drawAura(drawList, body, moment);
    const isIcon = this.bodies.iconic && !isBuilding && !kind.scenery;
    const room = 1.6 + kind.radius + body.z - posture.floor;
    body.shown = !isIcon && !body.covered && drawList.shows(body, room, posture.floor);
    body.top = body.z + body.height;
    if (body.seat !== undefined) body.top += drawList.close ? TAG.close : TAG.above;
    if (this.bodies.inhabits(body)) {
      // Its chips and smoke would blind the camera.
      body.shown = false;
      drawFromInside(drawList, body, moment);
      emitWork(particles, body, this.bodies.all, moment);
    }
    if (!body.shown) return true;
    if (isBuilding) posture.gloom = body.row.remembered ? this.surroundings.gloomAt(body) : 0;
    drawArmyBody(drawList, particles, body, moment);
    if (kind.scenery) return true;
    if (!this.overlaid) drawSigns(drawList, body, body.top - posture.floor, moment);
    else if (drawList.close && body.act !== 'planned' && !body.row.remembered)
      drawHealthBar(drawList, body, body.top - posture.floor);
    emitWork(particles, body, this.bodies.all, moment);
    emitMending(particles, body, moment);
    return true;
  }

  /** Draws the marks that belong to the followed unit alone. */
  drawOwn(drawList: DrawList, body: BodyView): void {
    if (this.lent?.body === body.id)
      drawReach(drawList, body, this.lent, this.bodies.withId(body.row.lockOn));
  }

  drawShot(drawList: DrawList, particles: Particles, row: ProjectileRow, moment: Moment): boolean {
    const arm = this.arms[row.weapon];
    if (!arm || isTracer(arm)) return false;
    drawShell(drawList, particles, row, arm, moment);
    return true;
  }

  /** Plays the blast of an army's weapon. */
  burst(event: EventRow, particles: Particles): boolean {
    const { kind, weapon, x, y, z, amount: radius } = event;
    const blast = kind === 'blast' ? this.arms[weapon ?? -1]?.blast : undefined;
    if (!blast) return false;
    throwDebris(particles.from(x, y, z, radius), blast.debris, this.calm);
    if (blast.show) this.shows.storm(event, blast.show);
    return true;
  }

  /** Plays what one of its bodies did or suffered, unless that is a fall. */
  react(event: EventRow, particles: Particles, late: number): boolean {
    const { kind } = event;
    const body = this.bodies.withId(kind === 'hit' ? event.victim : event.actor);
    if (kind === 'kill' || !(body instanceof ArmyBody)) return false;
    const arm = this.arms[event.weapon ?? -1];
    if (kind === 'hit') body.hitYaw = event.yaw;
    if (kind === 'hit' || kind === 'shot' || kind === 'spawn') body.since[kind] = late;
    if (kind === 'throw') body.since.shot = body.since.throw = late;
    if (kind === 'strike') body.since.swing = late;
    if (kind === 'spawn' && !body.isBuilding && body.look.enters !== 'grow') body.opacity = 1;
    // Particles are few, and are kept for what is in the picture.
    if (kind === 'spawn') this.arrive(body, particles);
    else if (body.shown && kind === 'hit') this.hit(event, body, arm, particles);
    else if (body.shown) this.emitDeed(event, body, arm, particles);
    return true;
  }

  /** Plays the fall of one of its bodies, and gives what is left. */
  fall(
    event: EventRow,
    breed: Breed,
    particles: Particles,
    late: number,
  ): Breakdown | Ruin | Wreck | undefined {
    if (!breed.kind.army) return undefined;
    const stood = this.bodies.withId(event.victim);
    const { falls, dies } = armyLookOf(breed.look, breed.kind.look);
    if (!falls && !dies) {
      emitFall(particles, event, breed);
      return new Wreck(breed, event, stood, late);
    }
    const left = dies
      ? new Breakdown(breed, dies, event, stood, late)
      : new Ruin(breed, event, stood instanceof ArmyBody ? stood : undefined, late);
    left.emit(particles);
    return left;
  }

  private coverCans(): void {
    const { cans, bodies } = this;
    cans.length = 0;
    for (const body of bodies.all) {
      if (!(body instanceof ArmyBody) || body.kind.army?.holds !== 'oil') continue;
      body.covered = false;
      cans.push(body);
    }
    for (const pump of bodies.all) {
      if (!(pump instanceof ArmyBody && pump.isBuilding && pump.kind.army?.pump)) continue;
      if (!pump.present || pump.built <= COVERS) continue;
      for (const can of cans)
        can.covered ||= Math.abs(pump.x - can.x) < 1 && Math.abs(pump.y - can.y) < 1;
    }
  }

  /** It has yet to be drawn, so nothing says whether it is in the picture. */
  private arrive({ x, y, z, art }: ArmyBody, particles: Particles): void {
    throwDebris(particles.from(x, y, z + 0.5), art.arrives, this.calm);
  }

  private hit(event: EventRow, body: ArmyBody, arm: Arm | undefined, particles: Particles): void {
    emitHit(particles, event, body, arm?.impact);
    if (!arm?.arc) return;
    const gun = this.bodies.withId(event.actor);
    to.copy(placeOn(body, MIDDLE, 0));
    if (gun instanceof ArmyBody) from.copy(placeOn(gun, gun.look.muzzle?.at ?? MIDDLE, gun.yaw));
    else from.set(Math.cos(event.yaw), 0, Math.sin(event.yaw)).setLength(-UNSEEN_GUN).add(to);
    this.shows.span(ARC, arm.arc.paint, arm.arc.width, from, to);
  }

  /** A blow's debris is scaled to its radius, if it has one. */
  private strike({ x, y, amount }: EventRow, body: ArmyBody, particles: Particles): void {
    const { strikes, glove } = body.art;
    throwDebris(particles.from(x, y, body.z + 0.6, Math.max(0.6, amount)), strikes, this.calm);
    if (glove)
      this.shows.span(PUNCH, glove, 0.3, placeOn(body, MIDDLE, 0), to.set(x, body.z + 0.7, y));
  }

  private salvage({ x, y }: EventRow, body: ArmyBody, particles: Particles): void {
    from.set(x, particles.floor.heightAt(x, y) + 0.2, y);
    this.shows.span(HAUL, SPARK_PAINT, 0.17, from, placeOn(body, MIDDLE, 0));
    particles.from(x, y, from.y, 0.6).emit(DUST, CREAM, 3);
  }

  private emitDeed(
    event: EventRow,
    body: ArmyBody,
    arm: Arm | undefined,
    particles: Particles,
  ): void {
    const { kind, yaw } = event;
    const { x, y, z, look } = body;
    if (arm && (kind === 'shot' || kind === 'throw')) {
      const muzzle = look.muzzle?.at ?? [0, look.height, 0];
      throwDebris(fromToy(particles, body, muzzle, yaw, 1, 0.6), arm.muzzle, this.calm);
    } else if (kind === 'strike') this.strike(event, body, particles);
    else if (kind === 'salvage') this.salvage(event, body, particles);
    else if (kind === 'wake') particles.over(x, y, 0.15, 0.9).emit(DUST, CREAM, 6);
    else if (kind === 'ready') {
      particles.from(x, y, z + body.height, 0.5 + body.kind.radius * 0.3).emit(STAR, STARLIGHT, 6);
      particles.emit(CONFETTI, teamPaint(body.colour), 6).emit(CONFETTI, CREAM, 6);
    }
  }
}
