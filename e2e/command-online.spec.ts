// Command in a room.

import { expect, test } from './harness';
import { playing, surrender, teamsSeen, trainWorker } from './harness/command';
import { agreed, agreedEnding, button, heard, openRoom, visit } from './harness/room';

test.use({ viewport: { width: 640, height: 360 } });

test('a match ends the same for all, through a late join, a reload and an observer', async ({
  page: ann,
  newPlayer,
}) => {
  // Three pages play, and four arenas are built.
  test.slow();
  const link = `${await openRoom(ann, 'play=command&level=bystander&probe')}&probe`;
  await expect(ann.getByText('1 of 2')).toBeVisible();
  await expect(button(ann, 'Loadout')).toBeHidden();
  await button(ann, 'Start').click();
  await playing(ann);
  await trainWorker(ann);

  const bob = await visit(await newPlayer(), link);
  const { holders } = await agreed([ann, bob], 'seats', (seats) => seats.holders.length === 2);
  await playing(bob);
  await trainWorker(bob);
  const army = await teamsSeen(bob);

  await test.step('a reload comes back to the same army', async () => {
    await visit(bob, link);
    await playing(bob);
    await expect.poll(async () => (await heard(bob, 'seats')).at(-1)?.holders).toEqual(holders);
    await expect.poll(() => teamsSeen(bob)).toEqual(army);
    await trainWorker(bob);
  });

  const cat = await visit(await newPlayer(), link);
  await test.step('a third finds no seat, and watches through each side’s fog', async () => {
    await playing(cat);
    await expect(button(cat, 'No free seat')).toBeVisible();
    await expect(button(cat, 'First person')).toBeHidden();
    const teams = () => teamsSeen(cat);
    await expect.poll(teams).toEqual([0, 1]);
    for (const { team } of holders.toSorted((a, b) => a.seat - b.seat)) {
      await button(cat, 'Next player').click();
      await expect.poll(teams).toEqual([team]);
    }
  });

  await surrender(bob);
  await agreedEnding([ann, bob, cat]);
  await expect(ann.getByRole('heading', { name: 'Victory!' })).toBeVisible();
  await expect(bob.getByRole('region', { name: 'Results' })).toContainText('You surrendered');
});
