// An arena for Command, from its first stroke to a stranger's replay.

import { expect, test } from './harness';
import { playing, surrender } from './harness/command';
import { dragFingers, dragMouse, drawn, take } from './harness/editor';
import { copiedBy, lowQuality } from './harness/links';
import { agreedEnding, button, visit } from './harness/room';

const viewport = { width: 640, height: 360 };

test.use({ viewport, hasTouch: true });

test('an arena for four is drawn, played two against two, and watched by a stranger', async ({
  page: ann,
  newPlayer,
}) => {
  // Three browsers each build the arena.
  test.slow();
  const checks = ann.getByRole('button', { name: /^Checks/ });
  await visit(ann, './?');
  await button(ann, 'Editor').click();
  await ann.getByRole('button', { name: /^Open Field/ }).click();
  await drawn(ann);

  await test.step('one corner is drawn, and the checks find what it lacks', async () => {
    for (const key of ['Control+a', 'Delete']) await ann.keyboard.press(key);
    await button(ann, 'Four ways').click();
    await take(ann, 'Levels', 'High');
    await button(ann, 'Rectangle').click();
    await dragMouse(ann, [-0.3, -0.3], [-1.1, -1.1]);
    await take(ann, 'Bases', 'Start');
    await dragMouse(ann, [-0.62, -0.64]);
    await expect(checks).toHaveText('1 problem');
    await checks.click();
    await expect(ann.getByRole('row', { name: /^Start \w 8 1 none$/ })).toHaveCount(4);
    await ann.getByRole('button', { name: /floor at .* has no way/ }).click();
    await button(ann, 'Show it all').click();
    await take(ann, 'Levels', 'Ramp');
    await dragFingers(ann, [[-0.28, -0.45]]);
    await expect(checks).toHaveText('4 starts');
  });

  await button(ann, 'Share').click();
  await button(ann, 'Play with friends').click();
  const link = await ann.getByRole('textbox', { name: 'Room link' }).inputValue();
  const bob = await visit(await newPlayer({ viewport }), link);
  await expect(bob.getByRole('region', { name: 'Match' })).toContainText(/My arena/);
  // As allies, the two can end the match by giving up.
  for (const page of [ann, bob]) {
    await button(page.getByRole('group', { name: 'Your team' }), 'Team 1').click();
  }
  await expect(ann.getByRole('list', { name: 'Players' }).getByText('Team 1')).toHaveCount(2);
  await button(ann, 'Start').click();
  for (const page of [ann, bob]) {
    await playing(page);
    await surrender(page);
  }
  await agreedEnding([ann, bob]);
  const replay = await copiedBy(button(bob, 'Copy link'));
  await Promise.all([ann.close(), bob.close()]);

  const cat = await newPlayer({ viewport });
  await cat.goto(lowQuality(replay).replace('?', '?probe&'));
  await cat.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(cat.getByText('Verified', { exact: true })).toBeVisible();
  await expect(cat.getByText('My arena').first()).toBeAttached();
  const teams = () =>
    cat.evaluate(() =>
      [...(window.shown.value?.frame.armies ?? [])].map(({ team }) => team).sort(),
    );
  await expect.poll(teams).toEqual([0, 0, 1, 1]);
});
