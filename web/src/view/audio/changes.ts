// The sounds found by comparing a frame with the last, but for bodies': what is in flight, the
// mode's markers and the last seconds of the clock.

import type { Frame, Marker, ProjectileRow } from '@tinfront/sim-worker';
import type { Beat, Hearing } from './hearing';

/** Frames further apart than this many ticks are a seek or a new match, not movement. */
const JUMP = 60;
/** The clock ticks for this many seconds, and higher for the last few. */
const CLOCK = { ticking: 10, urgent: 3 };
/** Ratchet clicks in winding a fallen friend all the way up. */
const CLICKS = 12;

/** Nothing keeps time unless `frame` follows on from `before` in play. */
export function beatBetween(before: Frame, frame: Frame): Beat | undefined {
  const from = before.status.tick;
  const to = frame.status.tick;
  if (to <= from || to - from > JUMP || frame.status.phase !== 'playing') return undefined;
  return (period, offset = 0) =>
    Math.floor((to + offset) / period) > Math.floor((from + offset) / period);
}

function earlier({ projectiles }: Frame, id: number): ProjectileRow | undefined {
  return projectiles.find((row) => row.id === id);
}

function hearProjectile(row: ProjectileRow, before: Frame, beat: Beat, hearing: Hearing): void {
  const { fly, smoke, armed } = hearing.weapon(row.weapon);
  // Most are plain shots, which are never looked up.
  if (!fly && row.kind !== 'smoke' && row.armed !== 1) return;
  const was = earlier(before, row.id);
  // A rocket may be gone before the next beat.
  if (fly && (!was || beat(fly.every))) hearing.place(fly, row);
  if (was && row.kind === 'smoke' && was.kind !== 'smoke') hearing.place(smoke, row);
  if (was && row.armed === 1 && was.armed !== 1) hearing.place(armed, row);
}

function hearMarker(marker: Marker, before: Frame, beat: Beat, { set, place }: Hearing): void {
  const { kind, id, progress = 0 } = marker;
  const was = before.markers.find((other) => other.kind === kind && other.id === id);
  const from = was?.progress ?? progress;
  const { wagon } = set('arena');
  if (kind === 'danger' && !was) place(set('match').danger, marker);
  if (kind === 'wagon' && wagon && progress > from && beat(wagon.every)) place(wagon, marker);
  if (kind === 'down' && Math.floor(progress * CLICKS) > Math.floor(from * CLICKS))
    place(set('match').revive, marker, 0.8 + progress * 0.7);
}

export function hearChanges(before: Frame, frame: Frame, beat: Beat, hearing: Hearing): void {
  for (const row of frame.projectiles) hearProjectile(row, before, beat, hearing);
  for (const marker of frame.markers) hearMarker(marker, before, beat, hearing);
  const second = Math.ceil(frame.status.clock);
  if (second > 0 && second <= CLOCK.ticking && second < Math.ceil(before.status.clock))
    hearing.announce(hearing.set('match').clock, second <= CLOCK.urgent ? 1.33 : 1);
}
