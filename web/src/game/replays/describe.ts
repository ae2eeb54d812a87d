// A replay in the player's words.

import { type Catalog, TICK_RATE } from '@tinfront/sim-worker';
import { customName } from '../arenas/custom';
import { missionOf } from '../wording';
import type { Header } from './header';

/** Minutes and seconds. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "Deathmatch on Playroom". Content that this version lacks goes by its id. */
export function titleOf(header: Header, catalog: Catalog | null): string {
  const mission = catalog && missionOf(catalog, { mode: header.mode, map: header.arena });
  if (mission) return mission.number ? `Mission ${mission.number}: ${mission.name}` : mission.name;
  const mode = catalog?.modes.find(({ id }) => id === header.mode)?.name ?? header.mode;
  const arena = catalog?.arenas.find(({ id }) => id === header.arena)?.name;
  return `${mode} on ${arena ?? customName(header.arena) ?? header.arena}`;
}

/** What sets it apart from a whole match, if anything. */
export function kindOf({ clip, takenSeat, fromSnapshot }: Header): string {
  if (takenSeat !== null) return clip ? 'Take-over clip' : 'Take-over';
  if (clip) return 'Clip';
  return fromSnapshot ? 'From a snapshot' : '';
}

export function dateAndTime(when: number | Date): string {
  return new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }).format(
    when,
  );
}

export function replayCount(count: number): string {
  return count === 1 ? '1 replay' : `${count.toLocaleString()} replays`;
}

/** "14 KB", "3.2 MB". */
export function sizeOf(bytes: number): string {
  const [unit, per] = bytes < 2 ** 20 ? ['KB', 10] : bytes < 2 ** 30 ? ['MB', 20] : ['GB', 30];
  const amount = unit === 'KB' ? Math.ceil(bytes / 2 ** per) : bytes / 2 ** per;
  return `${amount.toLocaleString(undefined, { maximumFractionDigits: 1 })}\u00a0${unit}`;
}
