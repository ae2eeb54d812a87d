// How armies are drawn. This is the way into that code, which loads with the first kind that has an
// army's figures. Each method says whether it dealt with a thing, or left it to the usual code.

import type { Catalog, EventRow, Frame, ProjectileRow } from '@tinfront/sim-worker';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { CONFETTI, DUST, STAR, STARLIGHT } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { CREAM, teamPaint } from '../../palette';
import type { BodyView } from '../body';
import type { BodyList, Surroundings } from '../bodyList';
import type { Breed } from '../breeds';
import { drawSigns } from '../signs';
import { Wreck } from '../wreck';
import { ARMS, type Arm, drawShell } from './arms';
import { ArmyBody } from './armyBody';
import { armyLookOf } from './armyLook';
import { emitFall, emitHit } from './damage';
import { throwDebris } from './debris';
import { drawArmyBody, drawAura } from './drawArmyBody';
import { Fireworks } from './fireworks';
import { Ruin } from './ruin';
import { emitMending, emitWork, fromToy } from './work';

/** A can is hidden once this much of the pump over it is built. */
const COVERS = 0.15;

export class ArmyArt {
  readonly View = ArmyBody;
  readonly fireworks = new Fireworks();
  /** By the weapons' places in the catalog. */
  private readonly arms: readonly (Arm | undefined)[];
  /** Whether a commander's overlay draws the bars. */
  private overlaid = false;
  private calm = false;

  constructor(
    private readonly bodies: BodyList,
    { weapons }: Pick<Catalog, 'weapons'>,
    private readonly surroundings: Surroundings,
  ) {
    this.arms = weapons.map(({ look }) => ARMS.get(look));
  }

  /** Call it once the bodies have heard the frame. */
  hear({ armies }: Frame, cut: boolean): void {
    if (cut) this.fireworks.clear();
    this.overlaid = armies.length > 0;
    const [pumps, cans]: [ArmyBody[], ArmyBody[]] = [[], []];
    for (const body of this.bodies.all) {
      if (!(body instanceof ArmyBody)) continue;
      if (body.kind.army?.holds === 'oil') cans.push(body);
      else if (body.kind.army?.pump && body.present && body.built > COVERS) pumps.push(body);
    }
    for (const can of cans)
      can.covered = pumps.some(({ x, y }) => Math.abs(x - can.x) < 1 && Math.abs(y - can.y) < 1);
  }

  draw(drawList: DrawList, particles: Particles, body: BodyView, moment: Moment): boolean {
    if (!(body instanceof ArmyBody)) return false;
    const { kind, posture, isBuilding } = body;
    this.calm = moment.calm;
    const aura = kind.army?.aura?.[0];
    if (aura && drawList.shows(body, aura + 1)) drawAura(drawList, body, aura, moment);
    const isIcon = this.bodies.iconic && !isBuilding && !kind.scenery;
    const room = 1.6 + kind.radius + body.z - posture.floor;
    body.shown = !isIcon && !body.covered && drawList.shows(body, room, posture.floor);
    body.top = body.z + body.look.height;
    if (!body.shown) return true;
    if (isBuilding) posture.gloom = body.row.remembered ? this.surroundings.gloomAt(body) : 0;
    const head = drawArmyBody(drawList, particles, body, moment);
    if (kind.scenery) return true;
    if (!this.overlaid) drawSigns(drawList, body, head, moment);
    emitWork(particles, body, this.bodies.all, moment);
    emitMending(particles, body, moment);
    return true;
  }

  drawShot(drawList: DrawList, particles: Particles, row: ProjectileRow, moment: Moment): boolean {
    const arm = this.arms[row.weapon];
    if (arm?.toy) drawShell(drawList, particles, row, arm, moment);
    return arm?.toy !== undefined;
  }

  /** Plays the blast of an army's weapon. */
  burst(event: EventRow, particles: Particles): boolean {
    const { kind, weapon, x, y, z, amount: radius } = event;
    const blast = kind === 'blast' ? this.arms[weapon ?? -1]?.blast : undefined;
    if (!blast) return false;
    throwDebris(particles.from(x, y, z, radius), blast.debris, this.calm);
    if (blast.fireworks) this.fireworks.add(event, blast.fireworks);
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
    if (kind === 'throw') body.since.shot = late;
    if (kind === 'strike') body.since.swing = late;
    if (kind === 'spawn' && body.look.enters === 'drop') body.opacity = 1;
    // Particles are few, and are kept for what is in the picture.
    if (body.shown && kind === 'hit') emitHit(particles, event, body, arm?.impact);
    else if (body.shown) this.emitDeed(event, body, arm, particles);
    return true;
  }

  /** Plays the fall of one of its bodies, and gives what is left. */
  fall(
    event: EventRow,
    breed: Breed,
    particles: Particles,
    late: number,
  ): Ruin | Wreck | undefined {
    if (!breed.kind.army) return undefined;
    const stood = this.bodies.withId(event.victim);
    if (!armyLookOf(breed.look, breed.kind.look).falls) {
      emitFall(particles, event, breed);
      return new Wreck(breed, event, stood, late);
    }
    const ruin = new Ruin(breed, event, stood instanceof ArmyBody ? stood : undefined, late);
    ruin.emit(particles);
    return ruin;
  }

  private emitDeed(
    { kind, yaw }: EventRow,
    body: ArmyBody,
    arm: Arm | undefined,
    particles: Particles,
  ): void {
    const { x, y, z, look } = body;
    if (arm && (kind === 'shot' || kind === 'throw')) {
      const muzzle = look.muzzle?.at ?? [0, look.height, 0];
      throwDebris(fromToy(particles, body, muzzle, yaw, 1, 0.6), arm.muzzle, this.calm);
    } else if (kind === 'wake') particles.over(x, y, 0.15, 0.9).emit(DUST, CREAM, 6);
    else if (kind === 'ready') {
      particles.from(x, y, z + look.height, 0.5 + body.kind.radius * 0.3).emit(STAR, STARLIGHT, 6);
      particles.emit(CONFETTI, teamPaint(body.colour), 6).emit(CONFETTI, CREAM, 6);
    }
  }
}
