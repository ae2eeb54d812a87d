// The ways into a match with vehicles: Tanks on the title, the pickers, and a room.

import type { Page } from '@playwright/test';
import { loadEngine } from '../scripts/engine';
import { expect, test } from './harness';
import { playNextIn } from './harness/arena';
import { expectAccessible } from './harness/axe';
import { setClockRate, stepClock } from './harness/clock';
import { playing } from './harness/command';
import { agreedEnding, button, gathered, heard, openRoom, visit } from './harness/room';

test.use({ viewport: { width: 640, height: 360 } });

/** Each spawn has a cruiser within reach, and a clear shot at the other. */
const YARD = `
name = "Yard"
modes = ["deathmatch"]
teams = [0]
seats = 2
vehicles = true
spawns = [[2.5, 3.5], [10.5, 3.5]]
parked = [
  { at = [3.9, 3.5], vehicle = "cruiser", facing = 90 },
  { at = [9.1, 3.5], vehicle = "cruiser", facing = 270 },
]
tiles = """
${'.............\n'.repeat(7)}"""
`;

/** The place in the catalog of what each seat drives, as a page with `&probe` sees it. */
function driven(page: Page): Promise<(number | undefined)[]> {
  return page.evaluate(() =>
    (window.shown.value?.frame.seats ?? [])
      .toSorted((a, b) => a.seat - b.seat)
      .map(({ vehicle }) => vehicle),
  );
}

async function aimAtTheOther(page: Page): Promise<void> {
  const at = await page.evaluate(() => {
    const { frame, ownSeat } = window.shown.value;
    const other = frame.bodies.find(({ seat }) => seat !== undefined && seat !== ownSeat);
    return other && { ...window.stage.value.project(other.x, other.y, 0.8, {}) };
  });
  if (at) await page.mouse.move(at.x, at.y);
}

test('Tanks starts 8v8 in one press, in the vehicle that Loadout chose', async ({ page }) => {
  await visit(page, './?probe');
  for (const press of ['Loadout', 'Vehicle', 'Heavy']) await button(page, press).click();
  await expect(page.getByRole('region', { name: 'Vehicles' })).toContainText(/Health\d{3}/);
  await expectAccessible(page, 'The vehicle picker');
  for (const press of ['Save', 'Tanks']) await button(page, press).click();
  await expect
    .poll(async () => (await driven(page)).filter((it) => it !== undefined))
    .toHaveLength(16);
  const [{ match }] = await heard(page, 'started');
  expect(match.setup).toMatchObject({
    rules: 'armour',
    teams: 2,
    players: [{ loadout: { vehicle: 'heavy' } }],
  });
});

test('a fallen driver chooses the next vehicle, and comes back in it', async ({ page }) => {
  await playNextIn(page, YARD);
  await setClockRate(page, 0);
  await visit(page, './?play&map=attic&vehicle=racer&bots=1&level=expert&seed=1&probe');
  const toppled = page.getByRole('region', { name: 'Toppled' });
  while (!(await toppled.isVisible())) await stepClock(page, 250);
  const strip = page.getByRole('region', { name: 'Next vehicle' });
  await expect(button(strip, 'Racer')).toHaveAttribute('aria-pressed', 'true');
  await button(strip, 'Scout').click();
  await page.keyboard.press('KeyX');
  await expect(button(strip, 'Heavy')).toHaveAttribute('aria-pressed', 'true');
  while (await toppled.isVisible()) await stepClock(page, 250);
  const { vehicles } = (await loadEngine()).engineInfo().catalog;
  expect(vehicles[(await driven(page))[0] ?? -1]?.id).toBe('heavy');
});

test('two climb into tanks in a Mixed match online, and it ends the same for both', async ({
  page: ann,
  newPlayer,
}) => {
  const bob = await newPlayer({ viewport: { width: 640, height: 360 } });
  const both = [ann, bob];
  for (const page of both) await playNextIn(page, YARD);
  await visit(
    bob,
    `${await openRoom(ann, 'play=deathmatch&rules=armour&bots=1&limit=1&probe')}&probe`,
  );
  await gathered(ann, bob);
  for (const press of ['Vehicle: Cruiser', 'Scout', 'Done']) await button(bob, press).click();
  await expect(button(bob, 'Vehicle: Scout')).toBeVisible();
  for (const press of ['Change', 'Mixed', 'Done']) await button(ann, press).click();
  await expect(button(bob, 'Vehicle: Scout')).toBeHidden();
  await button(ann, 'Start').click();

  for (const [seat, page] of both.entries()) {
    await playing(page);
    await page.keyboard.press('KeyF');
    for (const other of both)
      await expect.poll(async () => (await driven(other))[seat]).toBeDefined();
  }
  await bob.keyboard.down('KeyW');
  await aimAtTheOther(ann);
  await ann.mouse.down();
  await expect(async () => {
    await aimAtTheOther(ann);
    expect(await heard(ann, 'finished')).not.toEqual([]);
  }).toPass({ intervals: [250] });
  await agreedEnding(both);
  await expect(ann.getByRole('heading', { name: 'Victory!' })).toBeVisible();
});
