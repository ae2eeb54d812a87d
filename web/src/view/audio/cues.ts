// Which sounds each event of a match calls for, from where the followed seat stands.

import type { EventKind, EventRow, Frame } from '@tinfront/sim-worker';
import type { Sound } from './sounds';
import { BREAKAGES, WEAPON_VOICES, type WeaponVoice } from './voicing';

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** A sound to play now. */
export interface Cue {
  readonly sound: Sound;
  /** Where it comes from. Without a place it is for the player alone, and plays in the middle. */
  readonly at?: Place;
  /** A change of pitch and speed, as a factor. */
  readonly rate?: number;
  /** How much it matters when voices run short, if not as much as its sound usually does. */
  readonly weight?: number;
}

const PICKUPS: Readonly<Record<string, Sound>> = { health: 'health', ammo: 'ammo' };

type Rule = (event: EventRow, frame: Frame) => Cue[];

function there(sound: Sound, event: EventRow): Cue {
  return { sound, at: event };
}

const placed =
  (sound: Sound): Rule =>
  (event) => [there(sound, event)];

/** A weapon that has no sound of its own, as in a newer engine's replay, gets the usual one. */
const byWeapon =
  (doing: keyof WeaponVoice, usual: Sound): Rule =>
  (event) => [there(WEAPON_VOICES[event.weapon]?.[doing] ?? usual, event)];

const byProp =
  (sounds: Readonly<Record<string, Sound>>, usual: Sound): Rule =>
  (event) => [there(sounds[event.prop] ?? usual, event)];

const harm =
  (how: 'crack' | 'break', usual: Sound): Rule =>
  (event) => [there(BREAKAGES[event.prop]?.[how] ?? usual, event)];

const announced =
  (sound: Sound): Rule =>
  () => [{ sound }];

function isMine(seat: number | undefined, { status }: Frame): boolean {
  return seat !== undefined && seat === status.seat;
}

function ownSeat(frame: Frame): Frame['seats'][number] | undefined {
  return frame.seats.find(({ seat }) => isMine(seat, frame));
}

/** Someone who follows no seat hears every win as a win. */
const outcome =
  (won: Sound, lost: Sound): Rule =>
  (_, frame) => {
    const { winner } = frame.status;
    if (winner === undefined) return [{ sound: 'tie' }];
    return [{ sound: winner === (ownSeat(frame)?.team ?? winner) ? won : lost }];
  };

/** A creature's doings are left to `horde/cues.ts`, which loads with the creatures. */
const horde: Rule = () => [];

const RULES: Readonly<Record<EventKind, Rule>> = {
  shot: byWeapon('use', 'pistol'),
  swing: byWeapon('use', 'knife'),
  throw: byWeapon('throw', 'throw'),
  dry: placed('dry'),
  reload: placed('reload'),
  reloaded: placed('reloaded'),
  draw: placed('draw'),
  impact: byWeapon('impact', 'impact'),
  bounce: placed('bounce'),
  blast: byWeapon('blast', 'grenade'),
  spawn: placed('spawn'),
  pickup: (event) => [there(PICKUPS[event.weapon] ?? 'weapon', event)],
  hit(event, frame) {
    if (isMine(event.target, frame)) return [{ sound: 'hurt' }];
    const confirmation: Cue = { sound: event.head ? 'headHit' : 'hit' };
    const dent = there(WEAPON_VOICES[event.weapon]?.hit ?? 'dent', event);
    return [dent, ...(isMine(event.seat, frame) ? [confirmation] : [])];
  },
  kill(event, frame) {
    if (isMine(event.target, frame)) return [{ sound: 'topple' }, { sound: 'fallen' }];
    const confirmation: Cue = { sound: 'kill' };
    return [there('topple', event), ...(isMine(event.seat, frame) ? [confirmation] : [])];
  },
  count: announced('count'),
  start: announced('start'),
  roundOver: outcome('roundWon', 'roundLost'),
  over: outcome('win', 'loss'),
  news: announced('news'),
  taken: announced('taken'),
  dropped: announced('dropped'),
  returned: announced('returned'),
  scored(event, frame) {
    const ours = ownSeat(frame)?.colour ?? event.colour;
    return [{ sound: event.colour === ours ? 'scored' : 'conceded' }];
  },
  alarm: announced('alarm'),
  streak: (event, frame) => [{ sound: isMine(event.seat, frame) ? 'streak' : 'news' }],
  crack: harm('crack', 'clank'),
  break: harm('break', 'wreck'),
  open: byProp({ gate: 'gateOpen', press: 'gateOpen' }, 'doorOpen'),
  shut: byProp({ gate: 'gateShut', press: 'press' }, 'doorShut'),
  switch: byProp({ plate: 'plate' }, 'lever'),
  depart: byProp({ lift: 'liftOff' }, 'portalIn'),
  arrive: byProp({ lift: 'liftBell' }, 'portalOut'),
  scatter: placed('birds'),
  lightning: announced('thunder'),
  lock(event, frame) {
    if (isMine(event.target, frame)) return [{ sound: 'hunted' }];
    return isMine(event.seat, frame) ? [{ sound: 'locked' }] : [];
  },
  appear: horde,
  wake: horde,
  warn: horde,
  charge: horde,
  strike: horde,
  dent: horde,
  clang: horde,
  scrap: horde,
};

/** Events older than this many ticks piled up while the tab was hidden, and are not played. */
const STALE = 90;

export function freshEvents({ events, status }: Frame): EventRow[] {
  return events.filter(({ tick }) => status.tick - tick <= STALE);
}

export function cuesOfEvents(frame: Frame): Cue[] {
  const fresh = freshEvents(frame);
  // The last round's end is also the match's, and one tune is enough.
  const over = fresh.some(({ kind }) => kind === 'over');
  return fresh
    .filter(({ kind }) => !(over && kind === 'roundOver'))
    .flatMap((event) => RULES[event.kind](event, frame));
}
