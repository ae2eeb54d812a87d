// Which sounds the creatures of a frame call for. Of a crowd, only the nearest few are heard.

import type { CreatureRow, EventRow, Frame } from '@tinfront/sim-worker';
import { type Beat, beatBetween } from '../clockwork';
import { type Cue, freshEvents, type Place } from '../cues';
import type { Call, Voiced } from './sounds';

/** The most kinds that are heard moving at a time, and the most events heard in one frame. */
export const MOST = { kinds: 4, events: 6 };
/** Movement is heard from this many tiles away, and snores from that many. */
const REACH = { moving: 13, asleep: 7 };
const SNORE_TICKS = 110;
const WAGON_TICKS = 26;
/** Ratchet clicks in winding a friend all the way up. */
const CLICKS = 12;
/** When voices run short, a warning is the last thing to lose. */
const WEIGHTS: Record<Call, number> = { move: 0.25, warn: 2.5, attack: 1.2 };

interface Voice {
  /** The ticks from one sound of its movement to the next. */
  ticks: number;
  /** Whether its attack sounds as it sets off, in a leap or a rush, and ends in a thud. */
  charges?: true;
  boss?: true;
}

const VOICES: Readonly<Record<Voiced, Voice>> = {
  mouse: { ticks: 22 },
  teeth: { ticks: 24 },
  chick: { ticks: 27 },
  frog: { ticks: 33, charges: true },
  moth: { ticks: 25 },
  popper: { ticks: 20 },
  racer: { ticks: 19, charges: true },
  duck: { ticks: 35 },
  crab: { ticks: 23 },
  egg: { ticks: 45 },
  airship: { ticks: 26 },
  robot: { ticks: 29 },
  tortoise: { ticks: 31, charges: true },
  monkey: { ticks: 25 },
  kangaroo: { ticks: 41, charges: true },
  doll: { ticks: 28 },
  jack: { ticks: 56, charges: true, boss: true },
  bear: { ticks: 30, boss: true },
  locomotive: { ticks: 24, charges: true, boss: true },
  dragon: { ticks: 35, boss: true },
};

/** A creature that has no sounds of its own borrows the robot's. */
function voiced(kind: string): Voiced {
  return kind in VOICES ? (kind as Voiced) : 'robot';
}

function call(kind: string, which: Call, at: Place): Cue {
  return { sound: `${voiced(kind)}.${which}`, at, weight: WEIGHTS[which] };
}

function cueOf(event: EventRow): Cue | undefined {
  const { kind, prop } = event;
  const { charges, boss } = VOICES[voiced(prop)];
  const at = event;
  switch (kind) {
    case 'appear':
    case 'wake':
      return boss ? { sound: 'bossRise' } : { sound: 'rise', at, weight: 0.5 };
    case 'warn':
      return call(prop, 'warn', at);
    case 'charge':
      return call(prop, 'attack', at);
    case 'strike':
      if (!charges) return call(prop, 'attack', at);
      // The wider the blow, the deeper.
      return { sound: 'thud', at, rate: 1.4 / Math.sqrt(0.4 + event.amount) };
    case 'dent':
      return { sound: 'dent', at, rate: boss ? 0.7 : 1.2, weight: 0.5 };
    case 'clang':
      return { sound: 'clang', at };
    case 'scrap':
      return { sound: boss ? 'bossScrap' : 'scrap', at, weight: boss ? 4 : 1 };
    default:
      return undefined;
  }
}

function distance(a: Place, b: Place): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function eventCues(frame: Frame, ears: Place): Cue[] {
  const events = freshEvents(frame);
  const urgency = ({ at = ears, weight = 1 }: Cue): number => weight / (2 + distance(at, ears));
  const cues = events
    .flatMap((event) => cueOf(event) ?? [])
    .sort((a, b) => urgency(b) - urgency(a))
    .slice(0, MOST.events);
  const own = events.filter(({ seat }) => seat !== undefined && seat === frame.status.seat);
  if (own.some(({ kind }) => kind === 'scrap')) cues.push({ sound: 'scrapped' });
  else if (own.some(({ kind }) => kind === 'dent')) cues.push({ sound: 'hit' });
  return cues;
}

/** Each kind is heard once, from the nearest of it that is on the move. */
function movementCues({ creatures }: Frame, ears: Place, beat: Beat): Cue[] {
  const nearest = new Map<string, CreatureRow>();
  let sleeper: CreatureRow | undefined;
  const isNearer = (row: CreatureRow, than: CreatureRow | undefined, reach: number): boolean =>
    distance(row, ears) < (than ? distance(than, ears) : reach);
  for (const row of creatures) {
    if (row.act === 'asleep' && isNearer(row, sleeper, REACH.asleep)) sleeper = row;
    const moves = row.act === 'moving' && Math.abs(row.vx) + Math.abs(row.vy) > 0.5;
    if (moves && isNearer(row, nearest.get(row.kind), REACH.moving)) nearest.set(row.kind, row);
  }
  const cues = [...nearest.values()]
    .sort((a, b) => distance(a, ears) - distance(b, ears))
    .slice(0, MOST.kinds)
    .filter(({ kind }) => beat(VOICES[voiced(kind)].ticks))
    .map((row) => call(row.kind, 'move', row));
  if (sleeper && beat(SNORE_TICKS)) cues.push({ sound: 'snore', at: sleeper });
  return cues;
}

function markerCues(before: Frame, { markers }: Frame, beat: Beat): Cue[] {
  return markers.flatMap((at): Cue[] => {
    const { kind, id, progress = 0 } = at;
    const was = before.markers.find((other) => other.kind === kind && other.id === id);
    const from = was?.progress ?? progress;
    if (kind === 'down' && Math.floor(progress * CLICKS) > Math.floor(from * CLICKS))
      return [{ sound: 'reload', at, rate: 0.8 + progress * 0.7, weight: 2 }];
    return kind === 'wagon' && progress > from && beat(WAGON_TICKS) ? [{ sound: 'wagon', at }] : [];
  });
}

export function hordeCues(before: Frame | undefined, frame: Frame, ears: Place): Cue[] {
  const cues = eventCues(frame, ears);
  const beat = before && beatBetween(before, frame);
  if (beat) cues.push(...movementCues(frame, ears, beat), ...markerCues(before, frame, beat));
  return cues;
}
