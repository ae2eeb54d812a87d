import { expect, test } from 'vitest';
import { readHeader } from '../../../game/replays/header';
import { sampleReplay } from '../../../game/replays/sample';
import { resultOf } from './outcome';

const catalog = { modes: [{ id: 'survival', coop: true }] };

function runOf(minutes: number, winner: string | null) {
  const header = readHeader(sampleReplay({ over: true, lastTick: minutes * 3600 }));
  return resultOf({ ...header, mode: 'survival', winner }, catalog);
}

test('a run long enough to have been handed over is not called lost', () => {
  expect(runOf(12, null)).toBe('The toys won');
  expect(runOf(91, null)).toBe('Held out for 91 minutes');
  expect(runOf(91, 'Blue')).toBe('The squad won');
});
