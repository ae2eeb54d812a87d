// Through the soldier's eyes: looking by mouse, thumb and stick, and what switching view leaves alone.

import type { Page, Route } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { LANE, playNextIn } from './harness/arena';
import { pastCountdown } from './harness/clock';
import { fingersOn, plugInGamepad, watchControls } from './harness/hands';
import { button, SMALL } from './harness/room';

test.use(SMALL);

async function playInLane(page: Page, view: string) {
  const controls = await watchControls(page);
  await playNextIn(page, LANE);
  await page.goto(
    `./?play=deathmatch&bots=1&level=bystander&limit=1&seed=1&view=${view}&quality=low&probe`,
  );
  await pastCountdown(page);
  return controls;
}

const camera = (page: Page) => page.evaluate(() => ({ ...window.stage.value.camera }));
const inView = (page: Page, view: string) =>
  expect(page.locator('.hud')).toHaveAttribute('data-view', view);
const isLocked = (page: Page) => page.evaluate(() => document.pointerLockElement !== null);
const drawn = (page: Page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** How far right of the crosshair and below it the bystander's face is, in radians. */
function offAim(page: Page) {
  return page.evaluate(() => {
    const { camera, bodies } = window.stage.value;
    const { x, y } = bodies.find(({ seat }) => seat === 1) ?? camera;
    const turn = Math.atan2(y - camera.y, x - camera.x) - camera.yaw;
    const rise = Math.atan2(1.3 - camera.z, Math.hypot(x - camera.x, y - camera.y));
    return { x: Math.atan2(Math.sin(turn), Math.cos(turn)), y: camera.pitch - rise };
  });
}

/** Keeps correcting by `move`, in pixels, until the bystander has fallen to this player. */
async function hunt(
  page: Page,
  pixelsPerRadian: number,
  move: (x: number, y: number) => Promise<void>,
) {
  await expect(async () => {
    const { x, y } = await offAim(page);
    await move(Math.round(x * pixelsPerRadian), Math.round(y * pixelsPerRadian));
    await drawn(page);
    expect(await page.locator('.hud[data-phase="playing"]').count()).toBe(0);
  }).toPass({ intervals: [0], timeout: 40_000 });
  await expect(page.getByRole('heading', { name: 'Victory!' })).toBeVisible();
}

/** Moves a locked mouse by so many counts, in steps that a hand could make. */
function mouseOn(page: Page, at: { x: number; y: number }) {
  return async (x: number, y: number) => {
    at.x += x;
    at.y += y;
    await page.mouse.move(at.x, at.y, { steps: 1 + Math.floor(Math.hypot(x, y) / 200) });
  };
}

/** Blocks the engine's thread on a request that is answered only when the result is called. */
async function stallEngine(page: Page) {
  const engine = page.workers().find((worker) => /\/worker[^/]*$/.test(worker.url()));
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  await page.context().route('**/stall', (route) => hold(route));
  const stalled = engine.evaluate(() => {
    const request = new XMLHttpRequest();
    request.open('GET', 'stall', false);
    request.send();
  });
  const route = await held;
  return () => Promise.all([route.fulfill(), stalled]);
}

test('a mouse turns, aims and topples a bystander, and the replay verifies in either view', {
  tag: '@pointer-lock',
}, async ({ page }) => {
  const controls = await playInLane(page, 'top');
  await page.mouse.move(240, 160);
  await page.keyboard.press('KeyV');
  await inView(page, 'first');
  await expect.poll(() => isLocked(page)).toBe(true);

  await test.step('losing the lock pauses, and a refused lock waits for a click', async () => {
    // This is what a browser does at Esc, and for a second afterwards.
    await page.evaluate(() => {
      const surface = document.pointerLockElement;
      surface.requestPointerLock = async () => {
        delete surface.requestPointerLock;
        throw new DOMException('Too soon.', 'SecurityError');
      };
      document.exitPointerLock();
    });
    await button(page, 'Resume').press('Enter');
    await expect(page.getByText('Click to resume')).toBeVisible();
    await page.mouse.down();
    await expect(page.getByText('Click to resume')).toBeHidden();
    expect([await isLocked(page), (await controls()).fire]).toEqual([true, false]);
    await page.mouse.up();
  });

  const move = mouseOn(page, { x: 240, y: 160 });

  await test.step('looking turns the next frame while the worker is stalled', async () => {
    await page.evaluate(() => {
      const { camera } = window.stage.value;
      window.turned = new Promise((tell) => {
        addEventListener('mousemove', ({ movementX }) => {
          const before = camera.yaw;
          // A browser also reports moves of no length, as when it puts a locked pointer back.
          if (movementX) requestAnimationFrame(() => tell(camera.yaw - before));
        });
      });
    });
    const release = await stallEngine(page);
    await move(150, 0);
    expect(await page.evaluate(() => window.turned)).toBeCloseTo(0.33, 2);
    await release();
  });

  await move(300, -150);
  await drawn(page);
  await page.keyboard.down('KeyW');
  await expect.poll(async () => (await controls()).moveX).not.toBe(0);
  const { yaw, pitch, moveX, moveY } = await controls();
  await page.keyboard.up('KeyW');
  expect(pitch).toBeGreaterThan(0.2);
  expect([moveX, moveY]).toEqual([expect.closeTo(Math.cos(yaw)), expect.closeTo(Math.sin(yaw))]);

  await page.mouse.down({ button: 'right' });
  await expect.poll(async () => (await camera(page)).zoom).toBeGreaterThan(1.1);
  await page.mouse.up({ button: 'right' });

  await page.mouse.down();
  await hunt(page, 400, move);
  await page.mouse.up();
  await expect.poll(() => isLocked(page)).toBe(false);

  await button(page, 'Watch replay').click();
  await expect(button(page, 'First person')).toHaveAttribute('aria-pressed', 'true');
  await inView(page, 'first');
  await page.keyboard.press('KeyV');
  await inView(page, 'top');
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(page.getByText('Verified')).toBeVisible();
});

test('thumbs switch view, turn, aim and topple a bystander', async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  const fingers = await fingersOn(page);
  const controls = await playInLane(page, 'first');
  for (const view of ['top', 'first']) {
    await fingers.tap(button(page, 'First person'));
    await inView(page, view);
  }

  const facing = (await camera(page)).yaw;
  const looking = await fingers.touch(450, 120);
  await looking.drag(150, -40);
  await expect.poll(async () => (await camera(page)).yaw - facing).toBeGreaterThan(0.4);
  await looking.lift();
  expect(await controls()).toMatchObject({ fire: false });

  const trigger = await fingers.touchOn(button(page, 'Fire'));
  const dragged = { x: 0, y: 0 };
  await hunt(page, 140, (x, y) => {
    dragged.x += x;
    dragged.y += y;
    return trigger.drag(dragged.x, dragged.y);
  });
});

test('switching view tells the engine nothing, and a stick then turns the head', {
  tag: '@pointer-lock',
}, async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.told = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      const { order, path, controls } = message;
      // From above, the pitch follows whoever is on the line, so it may change at any time.
      const said = JSON.stringify({
        order,
        path,
        ...controls,
        yaw: controls?.yaw.toFixed(6),
        pitch: 0,
      });
      if ((order || path) && order !== 'beat' && !window.told.includes(said))
        window.told.push(said);
      post.call(this, message, ...rest);
    };
  });
  const controls = await playInLane(page, 'top');
  const pad = await plugInGamepad(page);
  await pad.press('View');
  const before = await page.evaluate(() => window.told);
  for (const view of ['first', 'top', 'first']) {
    await pad.press('L3');
    await inView(page, view);
  }
  expect(await page.evaluate(() => window.told)).toEqual(before);

  await pad.sticks(0, 0, 0, -1);
  await pad.hold('LT');
  await expect.poll(async () => (await camera(page)).pitch).toBeGreaterThan(0.5);
  expect(await controls()).toMatchObject({ sights: true, throw: false });
});
