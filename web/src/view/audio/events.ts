// Which cue each event of a match calls for, and from whose set.

import type { EventKind, EventRow, Frame } from '@tinfront/sim-worker';
import { isHeavyHit } from '../heavyHit';
import type { Hearing } from './hearing';
import type { Cue } from './schema';

type Rule = (event: EventRow, frame: Frame, hearing: Hearing) => void;

/** Events older than this many ticks piled up while the tab was hidden, and are not played. */
export const STALE = 90;

const ofActor: Rule = (event, _, { kind, place }) =>
  place(kind(event.actorKind)[event.kind as Cue], event);

const ofWeapon: Rule = (event, _, { weapon, place }) =>
  place(weapon(event.weapon)[event.kind as Cue], event);

const announced: Rule = (event, _, { set, announce }) => announce(set('match')[event.kind as Cue]);

const ofFixture =
  (usual: Cue, byProp: Readonly<Record<string, Cue>> = {}): Rule =>
  (event, _, { set, place }) =>
    place(set('arena')[byProp[event.prop] ?? usual], event);

function isMine(seat: number | undefined, { status }: Frame): boolean {
  return seat !== undefined && seat === status.seat;
}

function ownSeat(frame: Frame): Frame['seats'][number] | undefined {
  return frame.seats.find(({ seat }) => isMine(seat, frame));
}

/** Whether the player is told that this blow of theirs landed. */
function isConfirmed(event: EventRow, frame: Frame, { kind }: Hearing): boolean {
  return isMine(event.seat, frame) && kind(event.actorKind).confirms === true;
}

const shot: Rule = (event, _, { kind, weapon, place, tally }) => {
  const sounds = weapon(event.weapon);
  // Creatures share what they spit, but each does it in its own voice.
  place(kind(event.actorKind).strike ?? sounds.shot, event);
  tally(sounds.volley, event);
};

const strike: Rule = (event, _, { kind, place }) => {
  const sounds = kind(event.actorKind);
  if (sounds.strike) place(sounds.strike, event);
  // The wider the blow, the deeper.
  else place(sounds.land, event, 1.4 / Math.sqrt(0.4 + event.amount));
};

const hit: Rule = (event, frame, hearing) => {
  const { kind, weapon, place, announce } = hearing;
  const sounds = kind(event.victimKind);
  const plate = event.facing && isHeavyHit(event) ? sounds[`hit_${event.facing}`] : undefined;
  if (isMine(event.target, frame)) return announce(plate ?? sounds.hurt);
  const seated = event.target !== undefined;
  // A gunner hears which plate it was, however far away.
  if (plate && isMine(event.seat, frame)) announce(plate);
  else place(plate ?? ((seated && weapon(event.weapon).wound) || sounds.hit), event);
  if (!isConfirmed(event, frame, hearing)) return;
  // Only a seat's fall waits for the referee. Any other comes with its hit, and one bell is enough.
  const fatal = ({ kind, victim }: EventRow): boolean => kind === 'kill' && victim === event.victim;
  if (seated || !frame.events.some(fatal))
    announce(event.head ? sounds.confirm_head : sounds.confirm_hit);
};

const kill: Rule = (event, frame, hearing) => {
  const sounds = hearing.kind(event.victimKind);
  if (isMine(event.target, frame)) {
    hearing.announce(sounds.kill);
    hearing.announce(sounds.fallen);
  } else {
    hearing.place(sounds.kill, event);
    if (isConfirmed(event, frame, hearing)) hearing.announce(sounds.confirm_kill);
  }
};

/** Someone who follows no seat hears every win as a win. */
function outcome(frame: Frame, won: Cue, lost: Cue): Cue {
  const { winner } = frame.status;
  if (winner === undefined) return 'tie';
  return winner === (ownSeat(frame)?.team ?? winner) ? won : lost;
}

/** What only a match with armies or vehicles has is heard in armies.ts, supplies.ts or vehicles.ts. */
type OfArmies = 'alert' | 'refused' | 'ready' | 'salvage' | 'ping' | 'sent' | 'out';
type OfVehicles = 'glance' | 'bump' | 'crush' | 'board' | 'alight' | 'boost' | 'repair';
type OfSupplies = 'marked' | 'paid' | 'bought' | 'asked' | 'drop' | 'landed' | 'called';
type Apart = OfArmies | OfSupplies | OfVehicles;

const RULES: Readonly<Record<Exclude<EventKind, Apart>, Rule> & { [Kind in Apart]?: never }> = {
  spawn: ofActor,
  load: ofActor,
  wake: ofActor,
  warn: ofActor,
  charge: ofActor,
  dodge: ofActor,
  unfold: ofActor,
  beat: ofActor,
  charged: (event, _, { kind, announce }) => announce(kind(event.actorKind).charged),
  strike,
  hit,
  clang: (event, _, { kind, place }) => place(kind(event.victimKind).clang, event),
  kill,

  shot,
  swing: ofWeapon,
  throw: ofWeapon,
  dry: ofWeapon,
  reload: ofWeapon,
  reloaded: ofWeapon,
  draw: ofWeapon,
  impact: ofWeapon,
  bounce: ofWeapon,
  blast: ofWeapon,
  ability: ofWeapon,
  latch: ofWeapon,
  lock(event, frame, { weapon, announce }) {
    if (isMine(event.target, frame)) announce(weapon(event.weapon).hunted);
    else if (isMine(event.seat, frame)) announce(weapon(event.weapon).locked);
  },

  open: ofFixture('door_open', {
    gate: 'gate_open',
    press: 'gate_open',
    shutter: 'shutter_open',
    'blast-door': 'blast_door',
    'glass-door': 'glass_door',
  }),
  shut: ofFixture('door_shut', {
    gate: 'gate_shut',
    press: 'press',
    shutter: 'shutter_shut',
    'blast-door': 'blast_door',
    'glass-door': 'glass_door',
  }),
  switch: ofFixture('lever', { plate: 'plate', button: 'button', keypad: 'keypad' }),
  depart: ofFixture('portal_in', { lift: 'lift_off' }),
  arrive: ofFixture('portal_out', { lift: 'lift_bell' }),
  scatter: ofFixture('birds'),
  lightning: (_, __, { set, announce }) => announce(set('arena').thunder),

  pickup: (event, _, { set, place }) => place(set('match')[event.gives ?? 'weapon'], event),
  count: announced,
  start: announced,
  news: announced,
  vote: (_, __, { set, announce }) => announce(set('match').news),
  taken: announced,
  dropped: announced,
  returned: announced,
  alarm: announced,
  scored(event, frame, { set, announce }) {
    // In a race, a rival's lap is nothing lost.
    if (frame.racers.length > 0 && !isMine(event.seat, frame)) return;
    const ours = ownSeat(frame)?.colour ?? event.colour;
    announce(set('match')[event.colour === ours ? 'scored' : 'conceded']);
  },
  streak: (event, frame, { set, announce }) =>
    announce(set('match')[isMine(event.seat, frame) ? 'streak' : 'news']),
  roundOver(_, frame, { set, announce }) {
    // The last round's end is also the match's, and one tune is enough.
    if (!frame.events.some(({ kind }) => kind === 'over'))
      announce(set('match')[outcome(frame, 'round_won', 'round_lost')]);
  },
  over: (_, frame, { set, announce }) => announce(set('match')[outcome(frame, 'win', 'loss')]),
};

export function hearEvents(frame: Frame, hearing: Hearing): void {
  for (const event of frame.events) {
    if (frame.status.tick - event.tick <= STALE) RULES[event.kind]?.(event, frame, hearing);
  }
}
