import { expect, test } from 'vitest';
import { catalog, weaponAt } from '../../game/sampleFrame';
import { Drawing } from './drawing';

const holding = (held, more = {}) =>
  ['pistol', 'shotgun', 'chaingun'].map((weapon) => ({
    weapon: weaponAt(weapon),
    held: weapon === held,
    loaded: 5,
    ...more,
  }));

/** The commands sent after asking for `weapon`, as each of `held` comes to hand in turn. */
function commands(weapon, first, ...held) {
  const sent = [];
  const drawing = new Drawing(catalog, (command) => sent.push(command));
  drawing.want(weaponAt(weapon), first);
  for (const each of held) drawing.follow(holding(each));
  return sent;
}

test('a weapon second in its slot takes two steps, however long each takes', () => {
  const held = ['pistol', 'pistol', 'shotgun', 'shotgun', 'chaingun', 'shotgun'];
  expect(commands('chaingun', holding('pistol'), ...held)).toEqual([{ slot: 3 }, { slot: 3 }]);
});

test('it gives way when the player draws from another slot', () => {
  expect(commands('chaingun', holding('shotgun'), 'pistol', 'shotgun')).toHaveLength(1);
});

test('the weapon in hand and an empty one are not asked for', () => {
  expect(commands('shotgun', holding('shotgun'))).toEqual([]);
  expect(commands('shotgun', holding('pistol', { loaded: 0, reserve: 0 }))).toEqual([]);
});
