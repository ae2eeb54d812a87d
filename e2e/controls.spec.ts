// The game's hands: touch, gamepad, keys and mouse, and rebinding.

import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './harness';
import { frames, hurried, pastCountdown, setClockRate } from './harness/clock';
import { fingersOn, plugInGamepad, watchControls } from './harness/hands';
import { button } from './harness/room';

const PRACTICE = './?play=deathmatch&bots=1&level=bystander&seed=1&quality=low';
const AT_REST = { moveX: 0, moveY: 0, fire: false, throw: false };

const ammunition = (page) => page.locator('.hud-ammo');
const paused = (page) => page.getByRole('dialog', { name: 'Paused' });
const deeds = (page) => page.evaluate(() => window.deeds);

/** Runs in a page: notes each dodge and each use of an ability by the player. */
function noteDeeds(): void {
  window.deeds = [];
  window.shown.subscribe(({ frame, ownSeat }) => {
    for (const { kind, seat } of frame.events)
      if (seat === ownSeat && (kind === 'dodge' || kind === 'ability')) window.deeds.push(kind);
  });
}

/** Runs in a page. */
function storeRecord([key, record]) {
  return new Promise((done) => {
    indexedDB.open('tinfront').onsuccess = ({ target: { result: db } }) => {
      const records = db.transaction('records', 'readwrite').objectStore('records');
      records.put(record, key);
      records.transaction.oncomplete = () => done(db.close());
    };
  });
}

test('two thumbs play a match through to its results', async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  const controls = await watchControls(page);
  const fingers = await fingersOn(page);
  await page.goto(`${PRACTICE}&seconds=120`);
  await pastCountdown(page);

  const left = await fingers.touch(150, 240);
  await left.drag(0, -60);
  const right = await fingers.touch(470, 170);
  await right.drag(-70, 0);
  await expect.poll(controls).toMatchObject({ moveX: 0, moveY: -1, fire: true });
  expect(Math.cos((await controls()).yaw)).toBeLessThan(-0.95);
  await expect(ammunition(page)).not.toContainText('12/');
  await right.lift();
  await expect.poll(controls).toMatchObject({ moveY: -1, fire: false });

  // Buttons work while the other thumb is still on its stick.
  await fingers.tap(button(page, 'Reload'));
  await expect(ammunition(page)).toContainText('12/');
  await expect(button(page, 'Reload')).toBeHidden();
  await fingers.tap(button(page, 'Next weapon'));
  await expect(ammunition(page)).not.toContainText('Pistol');
  await fingers.cancel();
  await expect.poll(controls).toMatchObject(AT_REST);

  const scoreboard = page.getByRole('table', { name: 'Scoreboard' });
  await fingers.tap(button(page, 'Scores'));
  await expect(scoreboard).toBeVisible();
  await (await fingers.touch(150, 240)).lift();
  await expect(scoreboard).toBeHidden();

  await fingers.tap(button(page, 'Pause'));
  await expect(paused(page)).toBeVisible();
  await button(page, 'Resume').tap();
  await setClockRate(page, 60);
  await expect(button(page, 'Rematch')).toBeVisible({ timeout: 90_000 });
  expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
});

test('a left-handed player in portrait fires by lifting, and lays a mine', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...PHONE, viewport: { width: 360, height: 640 } });
  const controls = await watchControls(page);
  const fingers = await fingersOn(page);
  await page.goto(`${PRACTICE}&rules=one-shot`);
  await pastCountdown(page);
  await fingers.tap(button(page, 'Pause'));
  await button(page, 'Settings').tap();
  await page.getByRole('switch', { name: 'Left-handed' }).tap();
  await button(page, 'Done').tap();
  await button(page, 'Resume').tap();

  await expect(button(page, 'Throw')).toBeEnabled();
  const left = await fingers.touch(90, 300);
  await left.drag(0, 70);
  await expect.poll(async () => Math.sin((await controls()).yaw)).toBeGreaterThan(0.95);
  expect(await controls()).toMatchObject(AT_REST);
  await left.lift();
  await expect(ammunition(page)).toContainText('Reloading');

  // Last, as the hands are busy for a moment after it, and would not fire.
  await fingers.tap(button(page, 'Throw'));
  await expect(button(page, 'Throw')).toBeDisabled();
});

test('on the smallest phone a moved button stays put, and dodge and ability work', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...PHONE, viewport: { width: 320, height: 568 } });
  const fingers = await fingersOn(page);
  await page.goto(`${PRACTICE}&probe`);
  await pastCountdown(page);
  const dodge = button(page, 'Dodge');
  const before = await dodge.boundingBox();
  await fingers.tap(button(page, 'Pause'));
  await button(page, 'Settings').tap();
  await button(page, 'Move buttons').tap();
  const finger = await fingers.touchOn(button(page, 'Move Dodge'));
  await finger.drag(-100, -90);
  // A finger that is lifted on the move flings, and Chromium spends the next tap on stopping that.
  await frames(page, 8);
  await finger.lift();
  const dialog = page.getByRole('dialog', { name: 'Move buttons' });
  await button(dialog, 'Done').tap();
  await expect(dialog).toBeHidden();
  await button(page, 'Done').tap();
  await button(page, 'Resume').tap();
  const moved = { x: expect.closeTo(before.x - 100, -0.5), y: expect.closeTo(before.y - 90, -0.5) };
  expect(await dodge.boundingBox()).toMatchObject(moved);

  await page.evaluate(noteDeeds);
  await fingers.tap(dodge);
  await expect.poll(() => deeds(page)).toEqual(['dodge']);
  await hurried(page, () => expect(button(page, 'Ability')).toBeEnabled());
  await fingers.tap(button(page, 'Ability'));
  await expect.poll(() => deeds(page)).toEqual(['dodge', 'ability']);
  await expect(button(page, 'Ability')).toBeDisabled();

  // On its side the phone has places of its own, and this one is still by the aiming thumb.
  await page.setViewportSize({ width: 568, height: 320 });
  await expect.poll(async () => (await dodge.boundingBox()).x).toBeGreaterThan(568 / 2);
});

test('1.0’s bindings keep every button, until their player makes room for the new ones', async ({
  page,
}) => {
  const controls = await watchControls(page);
  await page.goto('./?quality=low');
  await expect(button(page, 'Play')).toBeVisible();
  const database = readFileSync(new URL('fixtures/1.0/database.json', import.meta.url), 'utf8');
  await page.evaluate(storeRecord, JSON.parse(database).stores.records[0]);
  await page.goto(`${PRACTICE}&probe`);
  await pastCountdown(page);
  await page.evaluate(noteDeeds);
  await page.keyboard.press('z');
  await expect.poll(() => deeds(page)).toEqual(['dodge']);

  const pad = await plugInGamepad(page);
  await expect(page.getByText('no button for Ability and Dodge')).toBeVisible();
  await pad.hold('B');
  expect(await controls()).toMatchObject({ dodge: false });
  await pad.release('B');
  await pad.press('Menu');
  await button(page, 'Bind Ability and Dodge').focus();
  await pad.press('A');
  await expect(button(page, 'Use these')).toBeFocused();
  await pad.press('A');
  await expect(button(page, 'Bind Ability and Dodge')).toBeHidden();
  await pad.press('Menu');
  await hurried(page, () => expect(page.getByRole('img', { name: /, ready$/ })).toHaveCount(2));
  await pad.press('LB', 'B');
  await expect.poll(() => deeds(page)).toEqual(['dodge', 'ability', 'dodge']);
});

test('a gamepad alone works the menus and a match', async ({ page }) => {
  const controls = await watchControls(page);
  await page.goto('./?quality=low');
  await expect(button(page, 'Play')).toBeFocused();
  const pad = await plugInGamepad(page);

  await pad.press('down', 'down', 'down', 'right', 'right', 'right', 'right');
  await expect(button(page, 'Settings')).toBeFocused();
  await pad.press('A');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  const volume = page.getByRole('slider', { name: 'Volume' });
  await volume.focus();
  await pad.press('left', 'left');
  await expect(volume).toHaveAttribute('aria-valuetext', '70%');
  await pad.press('down');
  await expect(page.getByRole('slider', { name: 'Battle' })).toBeFocused();
  await pad.sticks(0, 0, 0, 1);
  await expect(button(page, 'Reset controls')).toBeInViewport();
  await pad.sticks(0, 0, 0, 0);
  await pad.press('B');
  await expect(button(page, 'Settings')).toBeFocused();

  await pad.press('left', 'left', 'left', 'left', 'up', 'up');
  await expect(button(page, 'Play')).toBeFocused();
  await pad.press('A');
  await pastCountdown(page);
  await pad.sticks(1, 0, 0, -1);
  await pad.hold('RT');
  await expect.poll(controls).toMatchObject({ moveX: 1, moveY: 0, fire: true });
  await expect.poll(async () => Math.sin((await controls()).yaw)).toBeLessThan(-0.95);
  await expect.poll(pad.rumbles).toBeGreaterThan(0);

  await pad.press('Menu');
  await expect(button(page, 'Resume')).toBeFocused();
  expect(await controls()).toMatchObject(AT_REST);
  await pad.press('Menu');
  await expect(paused(page)).toBeHidden();
  await expect.poll(controls).toMatchObject({ moveX: 1 });
  await pad.unplug();
  await expect(paused(page)).toBeVisible();
  expect(await controls()).toMatchObject(AT_REST);
});

test('rebound keys and buttons are kept, and play', async ({ page }) => {
  const controls = await watchControls(page);
  const cell = (name) => page.getByRole('button', { name });
  await page.goto('./?quality=low');
  await button(page, 'Settings').click();

  await cell('Move up, Key: W').click();
  await page.keyboard.press('Control');
  await expect(page.getByRole('alert').filter({ hasText: 'browser needs' })).toBeVisible();
  await page.keyboard.press('r');
  await expect(page.getByText('R was used for “Reload”. That is now on W.')).toBeVisible();
  await expect(cell('Move up, Key: R')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(cell('Move down, Key: S')).toBeFocused();
  await cell('Fire, Key: Left click').click();
  await page.getByText('Press a key or mouse button.').click({ button: 'right' });
  await expect(cell('Throw, Key: Left click')).toBeVisible();

  const pad = await plugInGamepad(page);
  await cell('Reload, Gamepad: X').focus();
  await pad.press('A', 'B');
  await expect(cell('Reload, Gamepad: B')).toBeFocused();

  await page.goto(PRACTICE);
  await pastCountdown(page);
  await page.keyboard.down('r');
  await page.mouse.move(20, 225);
  await page.mouse.down({ button: 'right' });
  await expect.poll(controls).toMatchObject({ moveY: -1, fire: true });
  expect(Math.cos((await controls()).yaw)).toBeLessThan(0);
  await expect(ammunition(page)).not.toContainText('12/');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await controls()).toMatchObject(AT_REST);

  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await button(page, 'Reset controls').click();
  await expect(cell('Move up, Key: W')).toBeVisible();
});

test('sound starts on a gesture, and again after an interruption', { tag: '@sound' }, async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.output = this.context;
      window.sounds++;
      start.call(this);
    };
  });
  const sounds = () => page.evaluate(() => window.sounds);
  await page.goto(PRACTICE);
  await pastCountdown(page);
  expect(await sounds()).toBe(0);
  await page.keyboard.down('Space');
  await expect.poll(sounds).toBeGreaterThan(0);

  await page.evaluate(() => window.output.suspend());
  const before = await sounds();
  await page.keyboard.press('d');
  await expect.poll(sounds).toBeGreaterThan(before);
});
