// Driving by keys, by touch and by gamepad: climbing in, the sight, repair, a goal, and building.
// The clock is stepped, so that nothing depends on the machine's speed.

import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { playNextIn } from './harness/arena';
import { setClockRate, stepClock, stepPastCountdown } from './harness/clock';
import { fingersOn, plugInGamepad, watchControls } from './harness/hands';
import { button } from './harness/room';

const OPEN = `#${'.'.repeat(58)}#`;
const WALL = '#'.repeat(60);

/** The first base is at the west end of a long table, and the other far enough off to do nothing. */
function table(parts: string, top = OPEN): string {
  return `
name = "Table"
teams = [2]
vehicles = true
bases = [[5.5, 7.5], [55.5, 7.5]]
spawns = [[5.5, 7.5], [55.5, 7.5]]
${parts}
tiles = """
${[WALL, OPEN, OPEN, OPEN, top, ...Array(9).fill(OPEN), WALL].join('\n')}
"""
`;
}

/** A barrel stands north of the parked tank, near enough to dent it. */
const YARD = table(
  'modes = ["deathmatch"]\nparked = [{ at = [7.5, 6.5], vehicle = "cruiser" }]',
  `#......o${'.'.repeat(51)}#`,
);

/** The ball lies in line between the first spawn and the goal that it attacks. */
const PITCH = table(`
modes = ["tank-ball"]
centre = [10.5, 7.5]
goals = [{ from = [1, 1], to = [2, 13] }, { from = [17, 1], to = [19, 13] }]
kickoffs = [{ from = [3, 1], to = [7, 13] }, { from = [52, 1], to = [58, 13] }]`);

const FRONT = table(`
modes = ["frontline"]
chain = [[7.5, 10.5], [20.5, 7.5], [30.5, 7.5], [40.5, 7.5], [52.5, 10.5]]`);

async function play(page: Page, arena: string, address: string) {
  await playNextIn(page, arena);
  await setClockRate(page, 0);
  await page.goto(`./?${address}&teams=2&bots=1&level=bystander&seed=1&quality=low&probe`);
  await page.locator('.hud').waitFor();
  await stepPastCountdown(page);
}

/** The player's soldier, or the vehicle that it drives. */
function own(page: Page) {
  return page.evaluate(() => {
    const { x, y, hull, yaw, health, vehicle, stride, reload } =
      window.shown.value.frame.bodies.find(({ seat }) => seat === 0);
    return { x, y, hull, yaw, health, stride, reload, driving: vehicle !== undefined };
  });
}

/** Steps the clock until something is true, for at most ten seconds of the match. */
async function until(page: Page, isTrue: (body: Awaited<ReturnType<typeof own>>) => unknown) {
  for (let steps = 0; !(await isTrue(await own(page))); steps++) {
    expect(steps, String(isTrue)).toBeLessThan(50);
    await stepClock(page, 200);
  }
}

test('by keys: climbs in, waits for the turret, is dented, repairs, drives and climbs out', async ({
  page,
}) => {
  await play(page, YARD, 'play=deathmatch&rules=mixed');
  await page.keyboard.down('KeyD');
  await until(page, () => page.getByText('Drive the Cruiser').isVisible());
  await page.keyboard.up('KeyD');
  await page.keyboard.press('KeyF');
  await until(page, ({ driving }) => driving);
  const health = page.getByRole('region', { name: 'Health' });
  await expect(health.getByRole('img', { name: 'Cruiser' })).toBeVisible();
  const { health: full } = await own(page);

  // The camera has to settle on the tank before the barrel's place on the screen is known.
  const barrel = () => page.evaluate(() => ({ ...window.stage.value.project(7.5, 4.5, 1, {}) }));
  const pointAtBarrel = async () => page.mouse.move((await barrel()).x, (await barrel()).y);
  await pointAtBarrel();
  const sight = page.locator('.hud-sight > div');
  await expect(sight).not.toHaveAttribute('data-arrived');
  await until(page, async ({ yaw }) => {
    await pointAtBarrel();
    return Math.abs(yaw + Math.PI / 2) < 0.1;
  });
  await expect(sight).toHaveAttribute('data-arrived');
  await page.keyboard.press('Space');
  await until(page, ({ health }) => health < full);
  await expect(sight).toHaveAttribute('data-loaded', 'false');

  await until(page, () => health.getByText('Stop and hold R to repair').isVisible());
  await page.keyboard.down('KeyR');
  await until(page, ({ health }) => health === full);
  await page.keyboard.up('KeyR');

  await page.keyboard.down('KeyS');
  await until(page, ({ y, hull }) => y > 9 && Math.abs(hull - Math.PI / 2) < 0.3);
  await page.keyboard.up('KeyS');
  await expect(health).toContainText('Climb out');
  await page.keyboard.press('KeyF');
  await until(page, ({ driving }) => !driving);
  await expect(sight).toBeHidden();
});

test('by gamepad, from the hatch: steers like a tank, and builds', {
  tag: '@pointer-lock',
}, async ({ page }) => {
  const controls = await watchControls(page);
  await play(page, FRONT, 'play=frontline&rules=armour&view=first');
  await expect(page.getByRole('list', { name: 'Chain' }).getByRole('listitem')).toHaveCount(5);
  await page.keyboard.press('KeyP');
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Steer like a tank' }).click();
  await button(page, 'Done').click();
  const pad = await plugInGamepad(page);
  await pad.press('B');
  await until(page, () => page.evaluate(() => window.shown.value.frame.status.tankSteering));

  await expect(page.locator('.hud-sight')).toHaveAttribute('data-where', 'arena');
  await expect(page.locator('.hud-tag.is-own')).toHaveAttribute('data-where', 'nowhere');

  const shop = page.getByRole('region', { name: 'Build' });
  const tin = () => page.evaluate(() => window.shown.value.frame.status.tin);
  const before = await tin();
  await pad.press('up');
  await expect(shop.getByRole('button').first()).toHaveAttribute('aria-pressed', 'true');
  await pad.hold('RT');
  expect((await controls()).fire).toBe(false);
  await pad.release('RT');
  await until(page, async () => (await tin()) < before);
  await expect(button(shop, 'Put away')).toBeHidden();

  const start = await own(page);
  await pad.sticks(1, 0, 0, 0);
  await until(page, ({ hull }) => hull > start.hull + 1);
  const turned = await own(page);
  expect(Math.hypot(turned.x - start.x, turned.y - start.y)).toBeLessThan(0.5);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch: drives the ball in, sees the goal again, and kicks off', async ({ page }) => {
    const controls = await watchControls(page);
    await play(page, PITCH, 'play=tank-ball');
    const fingers = await fingersOn(page);

    // The shell waits until the turret has come round to the thumb.
    const aim = await fingers.touch(640, 280);
    await aim.drag(-60, 0);
    await expect.poll(async () => Math.abs((await controls()).yaw)).toBeGreaterThan(3);
    expect((await controls()).fire).toBe(false);
    await until(page, ({ reload }) => reload !== undefined);
    expect(Math.abs((await own(page)).yaw)).toBeGreaterThan(2.9);
    await aim.lift();

    const drift = await fingers.touchOn(button(page, 'Drift'));
    await expect.poll(async () => (await controls()).dodge).toBe(true);
    await drift.lift();

    const stick = await fingers.touch(120, 260);
    await stick.drag(60, 0);
    const score = page.getByRole('region', { name: 'Scores' }).locator('.is-own b');
    await until(page, async () => (await score.textContent()) === '1');
    await stick.lift();
    const replay = page.getByRole('region', { name: 'Goal replay' });
    await until(page, () => replay.isVisible());
    await fingers.tap(button(replay, 'Skip'));
    await expect(replay).toBeHidden();
    await until(page, () => page.locator('.hud-high').getByText('Kick-off').isVisible());
    expect((await own(page)).x).toBeCloseTo(5.5);
  });
});
