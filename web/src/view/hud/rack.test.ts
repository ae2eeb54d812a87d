import { expect, test } from 'vitest';
import { catalog, weaponAt } from '../../game/sampleFrame';
import { shelve } from './rack';

const fronts = (changes) => {
  const ids = ['pistol', 'shotgun', 'chaingun', 'grenade', 'sentry'];
  const carried = ids.map((weapon) => ({
    weapon: weaponAt(weapon),
    loaded: 1,
    ...changes[weapon],
  }));
  return shelve(carried, catalog).map(
    ({ front, rows }) => `${catalog.weapons[front.weapon].id} of ${rows.length}`,
  );
};

test('each slot shows what is in hand or would be thrown', () => {
  expect(fronts({ chaingun: { held: true }, sentry: { readyToThrow: true } })).toEqual([
    'pistol of 1',
    'chaingun of 2',
    'sentry of 2',
  ]);
});

test('an empty gun is passed over, as its key would', () => {
  expect(fronts({ shotgun: { loaded: 0, reserve: 0 } })).toContain('chaingun of 2');
});
