// The sound and the mark that answer an order at once, before the engine has heard of it.

import type { Verb } from '@tinfront/sim-worker';
import type { Answer } from '../audio/audio';
import type { CommandView } from '../render/types';
import type { Errand } from './errands';

const MOST_MARKS = 8;
/** In tiles: a mark on the floor, and how far one on a body reaches past it. */
const RADIUS = { spot: 0.6, beyond: 0.3 };

/** The verbs that sound like another. */
const SOUND_LIKE: Partial<Record<string, Answer>> = {
  attackMove: 'attack',
  line: 'move',
  surrender: 'stop',
  ping: 'pick',
  send: 'pick',
  markTarget: 'mark',
  drive: 'pick',
  leaveChair: 'pick',
  takeChair: 'pick',
  oust: 'pick',
};

export function answerTo(verb: Verb): Answer {
  const name = typeof verb === 'string' ? verb : String(Object.keys(verb)[0]);
  return SOUND_LIKE[name] ?? (name as Answer);
}

export function markOn(view: CommandView, { at, tone }: Errand): void {
  if (!at || !tone) return;
  const radius = 'kind' in at ? at.kind.radius + RADIUS.beyond : RADIUS.spot;
  const mark = { x: at.x, y: at.y, tone, radius, at: performance.now() };
  view.marks = [...view.marks, mark].slice(-MOST_MARKS);
}
