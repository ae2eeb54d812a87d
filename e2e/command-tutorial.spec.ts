// Finishes Command's tutorial on each device, knowing only what its hints and arrows show.

import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { frames, setClockRate } from './harness/clock';
import { middleOf, partsOf } from './harness/commander';
import { fingersOn, plugInGamepad } from './harness/hands';

const TITLES = [
  'Look around',
  'Select',
  'Gather',
  'Build supply',
  'Build for an army',
  'Train',
  'Attack',
];

/** Does what a hint says. `keys` are those that it shows, and `named` is what its pattern caught. */
type Deed = (keys: string[], named: string[]) => Promise<unknown>;

async function follow(page: Page, deeds: [RegExp, Deed][]): Promise<void> {
  const done = page.getByRole('dialog', { name: 'Tutorial complete' });
  const seen = new Set<string>();
  while (!(await done.isVisible())) {
    const hint = await readHint(page);
    const waits = !hint || /Wait|on their way/.test(hint.words);
    if (hint) seen.add(hint.title);
    // The clock is nearly stopped for a deed, so that a slow machine still hits what moves.
    await setClockRate(page, waits ? 30 : 0.25);
    await frames(page, 3);
    if (waits || (await readHint(page))?.words !== hint.words) continue;
    const found = deeds.find(([pattern]) => pattern.test(hint.words));
    if (!found) throw new Error(`No deed for “${hint.words}”`);
    await found[1](hint.keys, found[0].exec(hint.words).slice(1));
    await ticked(page);
  }
  expect([...seen]).toEqual(TITLES);
}

function readHint(page: Page) {
  return page.evaluate(() => {
    const lesson = document.querySelector('[aria-label="Tutorial"]');
    const hint = lesson?.querySelector('.command-hint');
    const keys = [...(hint?.querySelectorAll('kbd') ?? [])].map((key) => key.textContent);
    return (
      hint && {
        title: lesson.querySelector('h3').lastChild.textContent,
        words: hint.textContent,
        keys,
      }
    );
  });
}

/** Waits until the HUD has counted the bodies again, after the last order. */
async function ticked(page: Page): Promise<void> {
  await setClockRate(page, 2);
  const tick = await page.evaluate(() => window.shown.value.frame.status.tick);
  await page.waitForFunction((from) => window.shown.value.frame.status.tick > from + 12, tick);
}

async function begin(page: Page, press: 'click' | 'tap' = 'click'): Promise<void> {
  await page.goto('/?probe');
  await page.getByRole('button', { name: 'Command' })[press]();
  await page.getByRole('button', { name: 'Tutorial', exact: true })[press]();
  await partsOf(page).card.waitFor();
}

const ringOf = (page: Page) => middleOf(page.locator('.command-ripple.is-goal'));
const fits = async (page: Page) =>
  (await page.locator('.is-ghost > p:not(.is-refusal)').count()) > 0;

/** The arrow's tip, and the way to it from the middle. It is gone if its step has just been done. */
function readArrow(page: Page) {
  return page.evaluate(() => {
    const arrow = document.querySelector<HTMLElement>('.command-pin.is-pointer');
    if (!arrow) return null;
    const { x, y, width, height } = arrow.getBoundingClientRect();
    const tip = { x: x + width / 2, y: y + height / 2 };
    const way = { x: tip.x - innerWidth / 2, y: tip.y - innerHeight / 2 };
    return { tip, way, isAway: arrow.dataset.away === 'true' };
  });
}

test('by mouse and keys', async ({ page }) => {
  // On a busy machine, finding a place by held keys takes many tries.
  test.slow();
  await page.setViewportSize({ width: 1000, height: 600 });
  await begin(page);
  const { mouse, keyboard } = page;
  const ARROWS = { '←': 'ArrowLeft', '→': 'ArrowRight', '↑': 'ArrowUp', '↓': 'ArrowDown' };
  const click = ({ x, y }, key: string) =>
    mouse.click(x, y, { button: key === 'Right click' ? 'right' : 'left' });
  const scroll = async (arrow: string) => {
    await keyboard.down(ARROWS[arrow]);
    await frames(page, 3);
    await keyboard.up(ARROWS[arrow]);
  };
  const clickArrow: Deed = async ([key]) => {
    const arrow = await readArrow(page);
    if (!arrow?.isAway) return arrow && click(arrow.tip, key);
    const { x, y } = arrow.way;
    await scroll(x < 0 ? '←' : '→');
    await scroll(y < 0 ? '↑' : '↓');
  };
  let tries = 0;
  const place: Deed = async ([key]) => {
    const turn = tries++ * 0.9;
    const at = { x: 500 + 170 * Math.cos(turn), y: 280 + 130 * Math.sin(turn) };
    await mouse.move(at.x, at.y);
    await frames(page, 4);
    if (await fits(page)) await click(at, key);
  };
  await follow(page, [
    [/^Scroll/, (keys) => scroll(keys[tries++ % 2])],
    [/^\w+ click an? /, clickArrow],
    [/on open ground/, place],
    [/^Now .* minimap/, async ([key]) => click(await ringOf(page), key)],
    [/^Press/, ([key]) => keyboard.press(key.toLowerCase())],
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch', async ({ page }) => {
    await begin(page, 'tap');
    const fingers = await fingersOn(page);
    const tap = ({ x, y }) => page.touchscreen.tap(x, y);
    const tapButton = (name: string | RegExp) =>
      page.getByRole('button', { name, exact: true }).tap();
    const drag = async (x: number, y: number) => {
      const finger = await fingers.touch(370, 190);
      await finger.drag(x, y);
      await frames(page, 8);
      await finger.lift();
    };
    const tapArrow = async () => {
      const arrow = await readArrow(page);
      if (!arrow?.isAway) return arrow && tap(arrow.tip);
      const { x, y } = arrow.way;
      await drag(-x / 2, -y / 2);
    };
    const buy: Deed = async (_, names) => {
      for (const name of names) await tapButton(name);
    };
    const attack = async () => {
      await tap(await ringOf(page));
      await frames(page, 2);
      await tapArrow();
    };
    let drags = 0;
    await follow(page, [
      [/^Drag to look/, () => drag(drags++ % 2 ? 120 : -120, 0)],
      [/^Tap an? /, tapArrow],
      [/^Under (\w+), tap (\w+)/, buy],
      [/then tap (Place)/, buy],
      [/^Tap Army/, () => tapButton(/^Army/)],
      [/ring on the minimap/, attack],
    ]);
  });
});

test('by gamepad', async ({ page }) => {
  await begin(page);
  const pad = await plugInGamepad(page);
  const push = async (x: number, y: number, count: number) => {
    await pad.sticks(x, y);
    await frames(page, count);
    await pad.sticks(0, 0);
    await frames(page, 1);
  };
  const pressAtArrow: Deed = async ([button]) => {
    await steerToArrow(page);
    await pad.press(button);
  };
  const buy: Deed = async ([menu, choose], [name]) => {
    await pad.press(menu);
    const [{ x, y }, hub] = [
      await middleOf(page.getByRole('menuitem', { name })),
      await middleOf(page.locator('.command-hub')),
    ];
    const length = Math.hypot(x - hub.x, y - hub.y);
    await push((x - hub.x) / length, (y - hub.y) / length, 2);
    await pad.press(choose);
    if (await page.locator('.command-hub').isVisible()) await pad.press('B');
  };
  let tries = 0;
  const place: Deed = async ([button]) => {
    const turn = tries++ * 0.7;
    if (await fits(page)) await pad.press(button);
    else await push(Math.cos(turn), Math.sin(turn), 4);
  };
  await follow(page, [
    [/^Look around/, () => push(tries++ % 2 ? 1 : -1, 0, 6)],
    [/^Bring the cursor|^Follow the arrow/, pressAtArrow],
    [/point the stick at (\w+)/, buy],
    [/^Steer it/, place],
    [/^Press .* your army/, ([button]) => pad.press(button)],
  ]);
  await pad.press('A');
  await expect(page.getByRole('dialog')).toBeHidden();
});

/** Leans on the left stick, less as the arrow nears the cursor. It runs in the page, frame by frame. */
function steerToArrow(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (;;) {
      const tip = document.querySelector('.is-pointer').getBoundingClientRect();
      const [x, y] = [tip.x - innerWidth / 2, tip.y - innerHeight / 2];
      const away = Math.hypot(x, y);
      const push = away < 6 ? 0 : Math.min(1, 0.35 + away / 200) / away;
      Object.assign(window.pad.axes, [x * push, y * push]);
      await window.nextFrame();
      if (push === 0) return;
    }
  });
}
