// The sounds that no event calls for, found by comparing one frame with the last: footsteps,
// winding keys, fire, machines, planes, a failing heart and the last seconds of the clock.

import type { BodyRow, Frame, ThingRow } from '@tinfront/sim-worker';
import { AMBIENT_TICKS, ambientCues, type Setting } from './ambience';
import type { Cue } from './cues';
import { WEAPON_VOICES } from './voicing';

/** Frames further apart than this many ticks are a seek or a new match, not movement. */
const JUMP = 60;
/** Ticks from one footstep to the next, and the speed below which a soldier only shuffles. */
const STRIDE = { ticks: 14, speed: 1.5 };
/** Ratchet clicks in a whole reload and a whole wind-up, and pips in a whole lock. */
const CLICKS = { reload: 7, charge: 5, lock: 6 };
/** The heart is heard from this share of full health, every so many ticks. */
const HEART = { health: 0.3, ticks: 52 };
/** The plane's drone is laid down in overlapping lengths, so that it can move. */
const DRONE_TICKS = 16;
/** So are fire, rotors and fuses, whose sounds are twice this long. */
const HUM_TICKS = 24;
/** The clock ticks for this many seconds, and higher for the last few. */
const CLOCK = { ticking: 10, urgent: 3 };

/** Whether a beat that comes every `period` ticks fell between two frames. */
export type Beat = (period: number, offset?: number) => boolean;

function bodyCues(body: BodyRow, before: BodyRow | undefined, beat: Beat): Cue[] {
  const cues: Cue[] = [];
  if (Math.hypot(body.vx, body.vy) > STRIDE.speed) {
    // Each seat keeps its own time, or a squad would march in step.
    const offset = body.seat * 5;
    const otherFoot = beat(2 * STRIDE.ticks, offset);
    if (beat(STRIDE.ticks, offset))
      cues.push({ sound: 'step', at: body, rate: otherFoot ? 0.88 : 1 });
    if (beat(2 * STRIDE.ticks, offset + STRIDE.ticks / 2)) cues.push({ sound: 'key', at: body });
  }
  for (const winding of ['reload', 'charge', 'lock'] as const) {
    const along = body[winding] ?? 0;
    const clicks = (share: number): number => Math.floor(share * CLICKS[winding]);
    if (before && clicks(along) > clicks(before[winding] ?? 0)) {
      cues.push({
        sound: winding === 'lock' ? 'locking' : 'wind',
        at: body,
        rate: 0.85 + 0.5 * along,
      });
    }
  }
  if (body.burning && beat(HUM_TICKS)) cues.push({ sound: 'burning', at: body });
  if (before && body.scoped !== before.scoped) cues.push({ sound: 'scope', at: body });
  return cues;
}

function thingCues(thing: ThingRow, before: ThingRow | undefined, beat: Beat): Cue[] {
  const cues: Cue[] = [];
  const hum = WEAPON_VOICES[thing.weapon]?.hum?.[thing.kind];
  // A rocket may be gone before the next beat.
  if (hum && (!before || beat(HUM_TICKS))) cues.push({ sound: hum, at: thing });
  if (thing.kind === 'plane' && beat(DRONE_TICKS)) cues.push({ sound: 'plane', at: thing });
  if (!before) return cues;
  if (thing.kind === 'smoke' && before.kind !== 'smoke') cues.push({ sound: 'smoke', at: thing });
  if (thing.armed === 1 && before.armed !== 1) cues.push({ sound: 'armed', at: thing });
  return cues;
}

function warnings(frame: Frame, before: Frame, beat: Beat): Cue[] {
  const { seat, clock } = frame.status;
  const cues: Cue[] = [];
  const own = frame.bodies.find((body) => body.seat === seat);
  if (own && own.health <= own.fullHealth * HEART.health && beat(HEART.ticks)) {
    cues.push({ sound: 'lowHealth' });
  }
  const second = Math.ceil(clock);
  if (second > 0 && second <= CLOCK.ticking && second < Math.ceil(before.status.clock)) {
    cues.push({ sound: 'clock', rate: second <= CLOCK.urgent ? 1.33 : 1 });
  }
  const dangers = ({ markers }: Frame): Frame['markers'] =>
    markers.filter(({ kind }) => kind === 'danger');
  const known = dangers(before).map(({ id }) => id);
  const danger = dangers(frame).find(({ id }) => !known.includes(id));
  if (danger) cues.push({ sound: 'danger', at: danger });
  return cues;
}

/** Nothing keeps time unless `frame` follows on from `before` in play. */
export function beatBetween(before: Frame, frame: Frame): Beat | undefined {
  const from = before.status.tick;
  const to = frame.status.tick;
  if (to <= from || to - from > JUMP || frame.status.phase !== 'playing') return undefined;
  return (period, offset = 0) =>
    Math.floor((to + offset) / period) > Math.floor((from + offset) / period);
}

export function cuesBetween(before: Frame, frame: Frame, setting?: Setting): Cue[] {
  const beat = beatBetween(before, frame);
  if (!beat) return [];
  const cues = warnings(frame, before, beat);
  for (const body of frame.bodies) {
    const was = before.bodies.find(({ id }) => id === body.id);
    cues.push(...bodyCues(body, was, beat));
  }
  for (const thing of frame.things) {
    const was = before.things.find(({ id }) => id === thing.id);
    cues.push(...thingCues(thing, was, beat));
  }
  if (setting && beat(AMBIENT_TICKS)) cues.push(...ambientCues(setting));
  return cues;
}
