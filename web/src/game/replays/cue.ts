// The part of a replay's link that says where to start and how to look: `&t=`, `&pov=` and the rest.

import type { Following } from '@tinfront/sim-worker';
import { VIEWS, type View } from '../settings/views';

export interface Cue {
  /** From the replay's start. */
  seconds?: number | undefined;
  pov?: Following | undefined;
  view?: View | undefined;
  /** Dares the viewer to take `pov` over: at `seconds`, or else where the replay ends. */
  challenge?: true | undefined;
}

export function cueQuery({ seconds, pov, view, challenge }: Cue): string {
  const parts = [
    // Hundredths are enough to tell one tick from the next.
    seconds !== undefined && `&t=${Number(seconds.toFixed(2))}`,
    pov !== undefined && `&pov=${pov ?? 'all'}`,
    view && `&view=${view}`,
    challenge && '&challenge',
  ];
  return parts.filter(Boolean).join('');
}

/** Finds the cue in a link that other words may have run into. What makes no sense is left out. */
export function readCue(link: string): Cue {
  const value = (key: string, shape: string): string | undefined =>
    link.match(new RegExp(`[?&]${key}=(${shape})`, 'i'))?.[1]?.toLowerCase();
  const time = value('t', '\\d(?:[\\d.:hm]|%3a){0,16}');
  const pov = value('pov', '\\d{1,6}|director|all');
  const view = value('view', VIEWS.join('|'));
  return {
    seconds: time === undefined ? undefined : secondsIn(time.replaceAll('%3a', ':')),
    pov: pov === 'all' ? null : pov === 'director' || pov === undefined ? pov : Number(pov),
    view: VIEWS.find((each) => each === view),
    challenge: /[?&]challenge/i.test(link) || undefined,
  };
}

/** Takes 90, 1:30 and 1m30 alike. */
function secondsIn(time: string): number {
  const [, hours, minutes, rest = ''] = time.match(/^(?:(\d+)h)?(?:(\d+)m)?(.*)$/) ?? [];
  const seconds = rest
    .split(':')
    .reduce((sum, part) => 60 * sum + (Number.parseFloat(part) || 0), 0);
  return 3600 * Number(hours ?? 0) + 60 * Number(minutes ?? 0) + seconds;
}
