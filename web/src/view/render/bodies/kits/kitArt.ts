// How kits, their abilities and thrown machines are drawn. This is the way into that code, which
// loads during the countdown. A method that returns true has dealt with a thing for the usual code.

import type { Catalog, EventRow, ProjectileRow } from '@tinfront/sim-worker';
import type { Moment } from '../../actors/moment';
import type { Foreground } from '../../close/viewmodel/foreground';
import type { DrawList } from '../../drawList';
import { DUST, land, MEND, STAR } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { CREAM } from '../../palette';
import type { Toy } from '../../toys/toyBatches';
import { weaponOf } from '../../toys/weapons';
import { BITS, throwDebris } from '../army/debris';
import type { BodyView } from '../body';
import type { BodyList } from '../bodyList';
import { type AbilityLook, makeAbility } from './abilities';
import { drawHook, drawMachine } from './flights';
import { loadGear } from './gear';
import { drawAura, drawBeam, drawGuard, drawLife, drawRush } from './tells';
import { drawVisor } from './visor';

interface Ability extends AbilityLook {
  /** Its place among the catalog's weapons, and that of the kind which it puts out. */
  weapon: number;
  kind: number | undefined;
  /** The shapes of its look: a hook, the key on a decoy or the frame of a shield. */
  toy: Toy;
}

/** How solid a decoy looks to those who know it for one. */
const GHOSTLY = 0.6;
/** How large a machine is in flight: against its kind's look, or against its weapon's. */
const FLYING = { kind: 0.8, weapon: 1.7 };

export async function openKitArt(bodies: BodyList, catalog: Catalog): Promise<KitArt> {
  const { kits } = catalog;
  const kinds = kits.flatMap(({ ability }) => ability.kind ?? []);
  const [gear] = await Promise.all([
    Promise.all(kits.map(({ id }) => loadGear(id))),
    ...kinds.map((kind) => bodies.breeds.load(kind)),
  ]);
  // Those who came before their guns' looks have been holding plain ones.
  for (const { figure, row } of bodies.all) figure.weapon = weaponOf(catalog, row.weapon);
  return new KitArt(bodies, catalog, gear);
}

export class KitArt {
  /** By the kits' places in the catalog, as `gear` is. */
  private readonly abilities: readonly Ability[];
  private calm = false;

  constructor(
    private readonly bodies: BodyList,
    private readonly catalog: Catalog,
    private readonly gear: readonly (Toy | undefined)[],
  ) {
    this.abilities = catalog.kits.map(({ ability: { weapon, kind } }) => {
      const look = weaponOf(catalog, weapon);
      return { ...makeAbility(look), weapon, kind, toy: look.build };
    });
  }

  /** Call it once the bodies have moved. */
  move({ calm }: Moment): void {
    this.calm = calm;
    for (const body of this.bodies.all) {
      if (body.look.figure) this.dress(body);
      else if (body.look.borne) bear(body, this.bodies.ofSeat(body.row.owner));
    }
  }

  /** Draws the tells that are no part of any toy. */
  draw(drawList: DrawList, moment: Moment): void {
    for (const body of this.bodies.all) {
      const { look, row } = body;
      if (this.bodies.inhabits(body)) continue;
      if (look.figure) drawRush(drawList, body);
      if (look.figure || body.kind.scenery) continue;
      const ability = this.sourceOf(body);
      if (!ability) continue;
      if (look.borne) drawGuard(drawList, body, ability.paint);
      else drawLife(drawList, body, ability.paint);
      if (look.turret) drawBeam(drawList, body);
      else if (row.aimRadius > 0) drawAura(drawList, body, ability.paint, moment);
    }
  }

  drawShot(drawList: DrawList, row: ProjectileRow, moment: Moment): boolean {
    if (row.kind !== 'hook' && row.kind !== 'machine') return false;
    const { bodies } = this;
    const { build } = weaponOf(this.catalog, row.weapon);
    const ability = this.abilityOf(row.weapon);
    const breed = bodies.breeds.at(ability?.kind);
    if (row.kind === 'hook')
      drawHook(drawList, row, build, ability?.paint ?? CREAM, bodies.withId(row.tether), moment);
    else if (breed) drawMachine(drawList, row, breed.look.whole, FLYING.kind, moment);
    else drawMachine(drawList, row, build, FLYING.weapon, moment);
    return true;
  }

  /** Draws what the soldier whose head the camera is in bears. */
  drawBorne(foreground: Foreground, soldier: BodyView): void {
    for (const body of this.bodies.all) {
      const ability = body.bearer === soldier && this.sourceOf(body);
      if (ability) drawVisor(foreground, body, ability.toy, ability.paint, this.calm);
    }
  }

  /** Plays an event of `late` seconds ago. */
  react(event: EventRow, particles: Particles, late: number): boolean {
    const { kind, x, y, z, yaw, amount } = event;
    const ability = this.abilityOf(event.weapon);
    const actor = this.bodies.withId(event.actor);
    if (kind === 'blast' && ability?.blast) {
      throwDebris(particles.from(x, y, z + 0.3, amount), ability.blast, this.calm);
      return true;
    }
    if (kind === 'ability' && ability) this.use(event, ability, actor, particles, late);
    if (kind === 'unfold') land(particles, x, y);
    if ((kind === 'unfold' || kind === 'latch') && ability)
      throwDebris(particles.from(x, y, z), ability.lands, this.calm);
    if (kind === 'dodge') particles.over(x, y, 0.15, 1, yaw + Math.PI, 0.9).emit(DUST, CREAM, 6);
    if (kind === 'beat' && actor) this.beat(actor, amount, particles, late);
    if (kind === 'charged') this.sparkle(this.bodies.ofSeat(event.seat), particles);
    const struck = kind === 'clang' ? this.bodies.withId(event.victim) : undefined;
    if (struck?.look.borne) struck.since.hit = late;
    return false;
  }

  private abilityOf(weapon: number | undefined): Ability | undefined {
    return this.abilities.find((ability) => ability.weapon === weapon);
  }

  private sourceOf({ row }: BodyView): Ability | undefined {
    return this.abilities.find(({ kind }) => kind === row.kind);
  }

  private dress(body: BodyView): void {
    const { figure, row, seat } = body;
    const { kit, decoy } = row;
    figure.gear = kit === undefined ? undefined : this.gear[kit];
    figure.topper = decoy && kit !== undefined ? this.abilities[kit]?.toy : undefined;
    // A frame gives a decoy a seat only for those whom it is meant to fool.
    body.solidity = decoy && seat === undefined ? GHOSTLY : 1;
  }

  private use(
    { x, y, yaw }: EventRow,
    { use }: Ability,
    actor: BodyView | undefined,
    particles: Particles,
    late: number,
  ): void {
    if (actor) actor.since.throw = late;
    // For its own user in first person it starts off to the left, clear of the sights.
    const [out, way] = actor && this.bodies.inhabits(actor) ? [2, yaw - 0.6] : [0.4, yaw];
    particles.over(x + Math.cos(way) * out, y + Math.sin(way) * out, 0.7);
    throwDebris(particles, use, this.calm);
  }

  /** Crosses rise from the drum, and from each hurt friend in its ring. */
  private beat(drum: BodyView, radius: number, particles: Particles, late: number): void {
    const paint = this.sourceOf(drum)?.paint ?? CREAM;
    drum.since.shot = late;
    particles.from(drum.x, drum.y, drum.z + 0.9, 1.3).emit(MEND, paint);
    for (const { x, y, z, row, posture } of this.bodies.seated) {
      const mended = row.team === drum.row.team && posture.health < 1;
      if (mended && Math.hypot(x - drum.x, y - drum.y) <= radius)
        particles.from(x, y, z + 1.3, 1.5).emit(MEND, paint, 3);
    }
  }

  private sparkle(body: BodyView | undefined, particles: Particles): void {
    const ability = this.abilities[body?.row.kit ?? -1];
    if (!body || !ability || this.bodies.inhabits(body)) return;
    particles.over(body.x, body.y, 0.8, 2.4).emit(BITS.gather, ability.paint);
    particles.over(body.x, body.y, 0.8, 0.6).emit(STAR, ability.paint, 6);
  }
}

/** A shield follows its bearer's drawn aim, which for the player is newer than any frame's. */
function bear(shield: BodyView, bearer: BodyView | undefined): void {
  shield.bearer = bearer;
  if (!bearer) return;
  const { row } = shield;
  // Once it has left the frames its row is stale, so it fades at the distance that it last had.
  if (shield.present) shield.reach = Math.hypot(row.x - bearer.row.x, row.y - bearer.row.y);
  shield.yaw = bearer.yaw;
  shield.x = bearer.x + Math.cos(bearer.yaw) * shield.reach;
  shield.y = bearer.y + Math.sin(bearer.yaw) * shield.reach;
}
