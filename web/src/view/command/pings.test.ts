import { expect, test } from 'vitest';
import { pingsAmong } from './pings';

test('a ping and its answer share one label, and other spots keep their own', () => {
  const ping = (x, label) => ({ kind: 'ping', x, y: 4, label });
  const site = { kind: 'site', x: 9, y: 4, label: 'A' };
  expect(pingsAmong([ping(9, 'Ann'), site, ping(9, 'Pip'), ping(30, 'Cy')])).toEqual([
    { x: 9, y: 4, label: 'Ann + Pip' },
    { x: 30, y: 4, label: 'Cy' },
  ]);
});
