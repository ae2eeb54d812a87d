// Keeps a view of each body in the frames, plays their events, and draws them and their wrecks.

import type { BodyRow, Catalog, EventRow, Frame } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import { FLAT, type Floor } from '../arena/floor';
import type { DrawList } from '../drawList';
import type { Particles } from '../effects/particles';
import type { Fixture } from '../fixtures/fixture';
import { weaponOf } from '../toys/weapons';
import type { DrawnBody, OwnAim, Point } from '../types';
import type { ArmyArt } from './army/armyArt';
import { BodyView, Rates } from './body';
import { Breeds } from './breeds';
import { drawBody, sketchBody } from './drawBody';
import { emitDeed, emitHit, emitKill } from './effects';
import { dress } from './figure';
import type { VehicleArt } from './vehicles/vehicleArt';
import { emitShot, handleWeapon } from './weapon';
import { Wreck } from './wreck';

export type SeatedBody = BodyView & DrawnBody;

/** What bodies need to know of the arena. */
export interface Surroundings {
  floor: Floor;
  fixtureAt(place: Point): Fixture | undefined;
  gloomAt(place: Point): number;
}

const NOWHERE: Surroundings = { floor: FLAT, fixtureAt: () => undefined, gloomAt: () => 0 };
const MOST_WRECKS = 64;

export class BodyList {
  readonly all: BodyView[] = [];
  /** Those that a seat drives. */
  readonly seated: SeatedBody[] = [];
  readonly breeds: Breeds;
  /** The seat whose head the camera is in. */
  inside: number | undefined;
  /** Whether an army's units are left out, for icons to stand in for. */
  iconic = false;
  /** Present once a kind of an army has been wanted. */
  army: ArmyArt | undefined;
  /** Present once a vehicle or a ball has been wanted. */
  vehicles: VehicleArt | undefined;
  /** A rival who is not in the match, at the tick of the next frame. */
  ghost: BodyRow | null = null;
  private readonly byId = new Map<number, BodyView>();
  private readonly rates = new Rates();
  private wrecks: Pick<Wreck, 'fall' | 'gone' | 'draw'>[] = [];

  constructor(
    private readonly catalog: Catalog,
    readonly surroundings = NOWHERE,
  ) {
    const loadArmy = async (): Promise<void> => {
      const { ArmyArt } = await import('./army/armyArt');
      this.army ??= new ArmyArt(this, catalog, surroundings);
    };
    const loadVehicles = async (): Promise<void> => {
      const { VehicleArt } = await import('./vehicles/vehicleArt');
      this.vehicles ??= new VehicleArt(this, catalog);
    };
    this.breeds = new Breeds(catalog.kinds, loadArmy, loadVehicles);
  }

  /** After a `cut` there is nothing to fade from, so bodies are simply there. */
  hear(frame: Frame, cut: boolean): void {
    const { bodies, status, weapons } = frame;
    if (cut) {
      this.all.length = this.seated.length = this.wrecks.length = 0;
      this.byId.clear();
    }
    for (const body of this.all) body.present = false;
    for (const row of bodies) {
      const body = this.byId.get(row.id);
      if (body?.look.figure) this.rearm(body, row);
      // What deploys becomes another kind, which takes its place at once.
      if (body && body.row.kind === row.kind) body.hear(row, status.tick);
      else if (this.add(row, status, cut || !!body) && body) body.opacity = 0;
    }
    this.army?.hear(frame, cut);
    this.vehicles?.hear(frame, cut, this.ghost);
    // Frames say what is about to be thrown only for the followed seat.
    const followed = this.ofSeat(status.seat);
    for (const { weapon, readyToThrow } of weapons)
      if (followed && readyToThrow) followed.figure.missile = weaponOf(this.catalog, weapon);
  }

  /** Plays an event of `late` seconds ago. A kill leaves a wreck unless the victim is only `down`. */
  react(event: EventRow, particles: Particles, late: number, down = false): void {
    const { kind } = event;
    if (this.vehicles?.react(event, particles, late)) return;
    if (this.army?.react(event, particles, late)) return;
    if (kind === 'kill') this.kill(event, particles, late, down);
    else if (kind === 'hit' || kind === 'clang') this.hit(event, particles, late);
    else this.act(event, particles, late);
  }

  move(moment: Moment, ownSeat: number | undefined, ownAim: OwnAim | undefined): void {
    const { all, seated, surroundings } = this;
    let kept = 0;
    seated.length = 0;
    this.rates.update(moment);
    for (const body of all) {
      const { seat, fixture, posture } = body;
      body.move(
        moment,
        this.rates,
        surroundings.floor,
        seat !== undefined && seat === ownSeat ? ownAim : undefined,
      );
      if (body.look.figure) handleWeapon(body, moment.elapsed);
      if (fixture) {
        posture.lit = fixture.on;
        posture.gloom = surroundings.gloomAt(fixture);
      }
      if (body.present || body.opacity > 0) {
        all[kept++] = body;
        if (isSeated(body)) seated.push(body);
      } else if (this.byId.get(body.id) === body) this.byId.delete(body.id);
    }
    all.length = kept;
  }

  draw(drawList: DrawList, particles: Particles, moment: Moment): void {
    // One look is moulded on each draw, so that all are ready within the countdown.
    for (const { look } of this.breeds.ready)
      if (!look.figure && !look.pane && drawList.toys.warm(look.whole)) break;
    const { army, vehicles } = this;
    vehicles?.drawMarks(drawList, moment);
    for (const body of this.all) {
      if (
        !vehicles?.draw(drawList, particles, body, moment) &&
        !army?.draw(drawList, particles, body, moment)
      )
        drawBody(drawList, particles, body, this.inhabits(body), moment);
      body.since.add(moment.elapsed);
    }
    let kept = 0;
    for (const wreck of this.wrecks) {
      if (wreck.gone) continue;
      wreck.draw(drawList, particles, moment, this.inside);
      this.wrecks[kept++] = wreck;
    }
    this.wrecks.length = kept;
    drawList.measureFrom(0);
    army?.drawRest(drawList, moment);
    vehicles?.drawGhost(drawList, moment);
  }

  /** Draws the bare toys, for a secondary view. */
  sketch(drawList: DrawList, moment: Moment, scenery: boolean): void {
    for (const body of this.all)
      if (scenery || !body.kind.scenery) sketchBody(drawList, body, moment);
    drawList.measureFrom(0);
  }

  withId(id: number | undefined): BodyView | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  seatedWithId(id: number | undefined): SeatedBody | undefined {
    const body = this.withId(id);
    return body && isSeated(body) ? body : undefined;
  }

  ofSeat(seat: number | undefined): SeatedBody | undefined {
    for (const body of this.seated)
      if (body.seat === seat && body.present && !body.row.decoy) return body;
    return undefined;
  }

  /** Whether the camera is in its head, or in that of its bearer. */
  inhabits(body: BodyView): boolean {
    const { seat } = body.bearer ?? body;
    return seat !== undefined && seat === this.inside;
  }

  private add(row: BodyRow, { tick, phase }: Frame['status'], cut: boolean): boolean {
    const breed = this.breeds.at(row.kind);
    // A machine stays in the frames for a moment after it is wrecked.
    if (!breed || (row.health <= 0 && row.act !== 'wrecked')) return false;
    const View =
      (breed.look.vehicle ? this.vehicles?.View : breed.kind.army && this.army?.View) || BodyView;
    const body = new View(breed.kind, breed.look, row, tick, cut ? 1 : 0);
    if (phase === 'countdown') drop(body, 0);
    if (breed.kind.scenery) body.fixture = this.surroundings.fixtureAt(row);
    if (body.fixture) body.posture.run = body.fixture.run;
    if (breed.look.figure) this.equip(body, row);
    // A rollback can bring a wreck back.
    if (this.wrecks.length > 0)
      this.wrecks = this.wrecks.filter(({ fall }) => fall.victim !== body.id);
    this.byId.set(body.id, body);
    this.all.push(body);
    if (isSeated(body)) this.seated.push(body);
    return true;
  }

  private equip({ posture }: BodyView, { figure, trim, weapon }: BodyRow): void {
    const { catalog } = this;
    const idAt = (ids: { id: string }[], place = -1): string => ids[place]?.id ?? '';
    dress(posture, { figure: idAt(catalog.figures, figure), trim: idAt(catalog.trims, trim) });
    posture.figure.weapon = weaponOf(catalog, weapon);
  }

  /** Call it before the body hears the row. */
  private rearm(body: BodyView, row: BodyRow): void {
    const { weapon, figure, trim } = body.row;
    if (row.weapon !== weapon) body.since.draw = 0;
    if (row.weapon !== weapon || row.figure !== figure || row.trim !== trim) this.equip(body, row);
  }

  private act(event: EventRow, particles: Particles, late: number): void {
    const { kind } = event;
    const breed = this.breeds.at(event.actorKind);
    if (breed) emitDeed(particles, event, breed);
    const body = this.withId(event.actor);
    if (!body) return;
    if (kind === 'swing' || kind === 'throw' || kind === 'shot') body.since[kind] = late;
    if (kind === 'spawn') drop(body, late);
    if (kind === 'arrive') body.settle();
    if (!body.look.figure) return;
    const weapon = weaponOf(this.catalog, event.weapon);
    if (kind === 'throw' && !weapon.hurled) body.figure.missile = weapon;
    if (kind === 'shot' && !this.inhabits(body)) emitShot(particles, body, weapon);
  }

  private hit(event: EventRow, particles: Particles, late: number): void {
    const breed = this.breeds.at(event.victimKind);
    const body = this.withId(event.victim);
    // Its chips and stars would blind a camera that is in its head.
    if (breed && !(body && this.inhabits(body)))
      emitHit(particles, event, breed, weaponOf(this.catalog, event.weapon));
    if (!body || event.kind !== 'hit') return;
    body.since.hit = late;
    body.hitYaw = event.yaw;
  }

  private kill(event: EventRow, particles: Particles, late: number, down: boolean): void {
    const breed = this.breeds.at(event.victimKind);
    const body = this.withId(event.victim);
    if (!breed) return;
    const left = this.army?.fall(event, breed, particles, late);
    if (!left) emitKill(particles, event, breed);
    if (!down && this.wrecks.push(left ?? new Wreck(breed, event, body, late)) > MOST_WRECKS)
      this.wrecks.shift();
    // Its wreck stands in for it, so it must not also fade as if it had walked out of sight.
    if (!body || (body.present && body.posture.health > 0)) return;
    body.present = false;
    body.opacity = 0;
  }
}

function isSeated(body: BodyView): body is SeatedBody {
  return body.seat !== undefined;
}

function drop(body: BodyView, late: number): void {
  if (body.look.enters !== 'drop') return;
  body.since.spawn = late;
  body.opacity = 1;
}
