// On the smallest phones, cards and bars leave in view what the player is there to see.

import { expect, PHONE, test } from './harness';
import { hurried } from './harness/clock';

const UPRIGHT = [
  { width: 390, height: 664 },
  { width: 375, height: 553 },
  { width: 320, height: 568 },
];

/** Runs in a page: what the sergeant's card lies over. */
function underTheCard(): string[] {
  const card = document.querySelector('.briefing').getBoundingClientRect();
  const { bodies, markers } = window.shown.value.frame;
  const around = ({ x, y }) => {
    const at = window.stage.value.project(x, y, 0, {});
    return new DOMRect(at.x - 20, at.y - 45, 40, 55);
  };
  const parts = document.querySelectorAll('.touch-button, .hud-minimap, .hud-banner');
  const boxes = [
    ['the soldier', around(bodies.at(0))],
    ['the target', around(markers[0])],
    ...[...parts].map((part) => [part.className, part.getBoundingClientRect()]),
  ];
  const meets = ({ left, right, top, bottom }) =>
    left < card.right && card.left < right && top < card.bottom && card.top < bottom;
  return boxes.filter(([, box]) => meets(box)).map(([name]) => name);
}

test('the tutorial’s card hides neither the soldier nor the target', async ({ newPlayer }) => {
  const page = await newPlayer({ ...PHONE, viewport: UPRIGHT[0] });
  await page.goto('./?play=mission&map=tutorial&quality=low&probe');
  await hurried(page, () => expect(page.getByText('Fresh out of the box?')).toBeVisible());
  for (const size of [...UPRIGHT, PHONE.viewport]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(underTheCard)).toEqual([]);
  }
});

test('the experience bar hides none of the scoreboard', async ({ newPlayer }) => {
  const page = await newPlayer({ ...PHONE, viewport: UPRIGHT[2] });
  await page.goto('./?play=deathmatch&bots=7&seconds=30&seed=1&quality=low');
  const experience = page.getByRole('region', { name: 'Results' }).getByText(/^\+\d+ XP/);
  await hurried(page, () => expect(experience).toBeVisible());
  await expect(page.getByText('Best moment')).toBeVisible();

  const rows = page.getByRole('table', { name: 'Scoreboard' }).getByRole('row');
  const isOnTop = (row) => {
    const { x, y, width, height } = row.getBoundingClientRect();
    return row.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => rows.nth(5).evaluate(isOnTop)).toBe(true);
  await rows.last().scrollIntoViewIfNeeded();
  await expect.poll(() => rows.last().evaluate(isOnTop)).toBe(true);
  await expect(experience).toBeInViewport({ ratio: 1 });
});
