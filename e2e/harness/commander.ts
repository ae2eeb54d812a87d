// Opens a match of Command, and finds its parts on the screen. Bodies are found by `&probe`.

import type { Locator, Page } from '@playwright/test';
import { pastCountdown } from './clock';

export async function openCommand(page: Page, more = '', map = 'bookends'): Promise<void> {
  await page.goto(`/?play=command&map=${map}&level=easy&seed=1&probe${more}`);
  await partsOf(page).card.waitFor();
  await pastCountdown(page);
}

export function partsOf(page: Page) {
  const card = page.getByRole('toolbar', { name: 'Commands' });
  return {
    card,
    button: (name: string) => card.getByRole('button', { name, exact: true }),
    resources: page.getByRole('region', { name: 'Resources' }),
    selection: page.getByRole('region', { name: 'Selection' }),
    players: page.getByRole('region', { name: 'Players' }),
    minimap: page.getByRole('img', { name: 'Minimap' }),
  };
}

export async function middleOf(target: Locator) {
  const { x, y, width, height } = await target.evaluate((it) =>
    it.getBoundingClientRect().toJSON(),
  );
  return { x: x + width / 2, y: y + height / 2 };
}

export function cameraOf(page: Page): Promise<{ x: number; y: number; z: number }> {
  return page.evaluate(() => {
    const { x, y, z } = window.stage.value.camera;
    return { x, y, z };
  });
}

/** The kinds of task that the player's bodies have, each once. */
export function tasksOf(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...new Set(Array.from(window.shown.value.frame.tasks, ({ kind }) => kind))].sort(),
  );
}

/** The share of the screen that the HUD's plates and buttons leave, and the shortest side of a button. */
export function roomLeft(page: Page): Promise<{ share: number; smallest: number }> {
  return page.evaluate(() => {
    const boxesOf = (selector: string) =>
      [...document.querySelectorAll(selector)]
        .map((it) => it.getBoundingClientRect())
        .filter(({ width }) => width > 0);
    // What has scrolled out of a list covers nothing.
    const lists = '.command-chips, .command-queue';
    const covers = [...document.querySelectorAll('.hud .plate, .hud button')].map((it) => {
      const [box, list] = [it, it.closest(lists) ?? it].map((each) => each.getBoundingClientRect());
      const [top, bottom] = [Math.max(box.top, list.top), Math.min(box.bottom, list.bottom)];
      return { left: box.left, right: box.right, top, bottom };
    });
    let free = 0;
    for (let y = 0.5; y < innerHeight; y += 2) {
      for (let x = 0.5; x < innerWidth; x += 2) {
        if (!covers.some((it) => x >= it.left && x < it.right && y >= it.top && y < it.bottom))
          free += 4;
      }
    }
    const sides = boxesOf('.hud button').flatMap(({ width, height }) => [width, height]);
    return { share: free / (innerWidth * innerHeight), smallest: Math.min(...sides) };
  });
}
