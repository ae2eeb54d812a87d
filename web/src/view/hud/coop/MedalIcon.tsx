// A medal on its ribbon. Its number of pips tells it apart without its colour.

import type { JSX } from 'preact';
import type { Medal } from '../../../game/progress/quests';
import { disc } from '../../../ui/disc';
import { type Coat, PAINT, Painted } from '../../art/Painted';

export const MEDAL_NAMES: Record<Medal, string> = {
  gold: 'Gold',
  silver: 'Silver',
  bronze: 'Bronze',
};

const FACES: Record<Medal, readonly [metal: string, ...pips: number[]]> = {
  gold: ['#ffd23f', 11, 16, 21],
  silver: ['#dfe5f2', 13.3, 18.7],
  bronze: ['#d98a4e', 16],
};

/** With no medal, it is the empty place for one. */
export function MedalIcon({ medal }: { medal: Medal | undefined }): JSX.Element {
  const [metal, ...pips] = medal ? FACES[medal] : [PAINT.cream];
  const coats: Coat[] = [
    [medal ? PAINT.blue : PAINT.cream, 'M6 1.5h8l5 11-7 2z'],
    [medal ? PAINT.red : PAINT.cream, 'M26 1.5h-8l-5 11 7 2z'],
    [metal, disc(16, 20.5, 10)],
    [PAINT.ink, pips.map((x) => disc(x, 20.5, 0.9)).join('')],
  ];
  return (
    <Painted class={`medal-icon ${medal ? '' : 'is-empty'}`} coats={coats} width={32} height={32} />
  );
}
