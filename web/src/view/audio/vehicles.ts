// What is heard of vehicles and the ball: engines that rise with speed, tyres, turrets and knocks.
// It loads with the first frame that has one in it.

import type { BodyRow, Catalog, EventRow, Frame } from '@tinfront/sim-worker';
import type { Sound } from './bank';
import { STALE } from './events';
import type { Beat, Hearing } from './hearing';
import { distance } from './space';

/** Only this many engines are heard, the nearest, or they would take every voice. */
export const MOST_ENGINES = 4;
/** Below this many tiles a second, an engine idles. */
const CRAWL = 0.5;
/** An engine's pitch at a crawl, and what its top speed adds. */
const PITCH = { least: 0.72, range: 0.6, most: 1.7 };
/** A bump at this many tiles a second is a crash. */
const CRASH = 5;
/** A turret is heard when it turns by this many radians from one frame to the next. */
const TRAVERSE = 0.012;

export class VehicleSounds {
  readonly #hearing: Hearing;
  readonly #vehicles: Catalog['vehicles'];
  /** Where the followed turret last pointed, from its hull. */
  #turret: number | undefined;

  constructor(hearing: Hearing, vehicles: Catalog['vehicles']) {
    this.#hearing = hearing;
    this.#vehicles = vehicles;
    // Asking now has them recorded before each is first met.
    hearing.set('vehicle');
    for (const { kind, gun } of vehicles) {
      hearing.kind(kind);
      hearing.weapon(gun ?? undefined);
    }
  }

  /** Without a beat the frame does not follow on from the last, and only its events are heard. */
  hear(frame: Frame, beat: Beat | undefined): void {
    const { bodies, events, status } = frame;
    for (const event of events)
      if (status.tick - event.tick <= STALE) this.#hearEvent(event, frame);
    if (!beat) return;
    const { ears } = this.#hearing;
    const driven: { place: number; away: number }[] = [];
    let place = 0;
    for (const body of bodies) {
      if (body.vehicle !== undefined && body.seat !== undefined)
        driven.push({ place, away: body.seat === status.seat ? -1 : distance(body, ears) });
      place++;
    }
    for (const engine of driven.sort((a, b) => a.away - b.away).slice(0, MOST_ENGINES)) {
      const body = bodies.at(engine.place);
      if (body) this.#hearEngine(body, beat, engine.away < 0);
    }
  }

  #hearEngine(body: BodyRow, beat: Beat, isFollowed: boolean): void {
    const { kind, place } = this.#hearing;
    const { idle, move, skid, traverse } = kind(body.kind);
    // Each keeps its own time, since a recording is played only once in a frame.
    const repeat = (sound: Sound | undefined, rate = 1): void => {
      if (sound && beat(sound.every, (body.seat ?? 0) * 3)) place(sound, body, rate);
    };
    const speed = Math.hypot(body.vx, body.vy);
    const pace = speed / (this.#vehicles[body.vehicle ?? -1]?.speed ?? speed);
    if (speed < CRAWL) repeat(idle);
    else repeat(move, Math.min(PITCH.most, PITCH.least + PITCH.range * pace));
    if (body.stride === 'drifting' || body.stride === 'spinning')
      repeat(skid, 0.9 + 0.3 * (body.charge ?? 0));
    if (!isFollowed) return;
    const turret = body.yaw - body.hull;
    const turned = Math.abs(Math.sin(turret - (this.#turret ?? turret)));
    this.#turret = turret;
    if (turned > TRAVERSE && body.weapon !== undefined) repeat(traverse);
  }

  #hearEvent(event: EventRow, frame: Frame): void {
    const { set, kind, place, announce } = this.#hearing;
    const { seat } = frame.status;
    switch (event.kind) {
      case 'bump': {
        const cue = event.amount >= CRASH ? 'crash' : 'bump';
        place(kind(event.actorKind)[cue], event);
        if (event.victimKind !== undefined) place(kind(event.victimKind)[cue], event);
        break;
      }
      case 'glance': {
        const { glance } = kind(event.victimKind);
        // Both the gunner and the driver must know, however far apart they are.
        if (seat !== undefined && (event.seat === seat || event.target === seat)) announce(glance);
        else place(glance, event);
        break;
      }
      case 'board':
      case 'alight':
        place(kind(event.victimKind)[event.kind], event);
        break;
      case 'crush':
        place(set('vehicle').crush, event);
        break;
      case 'boost':
      case 'repair':
        place(kind(event.actorKind)[event.kind], event);
        break;
      case 'spawn': {
        const row = frame.bodies.find((body) => body.seat === event.seat);
        if (event.seat !== undefined && row?.vehicle !== undefined)
          place(kind(row.kind).spawn, row);
        break;
      }
      case 'scored': {
        const ball = frame.markers.find((marker) => marker.kind === 'ball')?.carrier;
        const row = frame.bodies.find(({ id }) => id === ball);
        if (row) announce(kind(row.kind).scored);
        break;
      }
      default:
    }
  }
}
