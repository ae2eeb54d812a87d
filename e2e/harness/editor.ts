// The steps that the editor's spec and the bench share.

import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';

/** From the middle of the free part of the screen, where 1 is half its height. */
export type Place = readonly [right: number, down: number];

export function surface(page: Page): Locator {
  return page.getByRole('application', { name: 'Arena' });
}

/** Waits for the picture to have caught up with the arena. */
export async function drawn(page: Page): Promise<void> {
  await expect(surface(page)).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });
}

export async function pixels(page: Page, places: Place[]): Promise<{ x: number; y: number }[]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await surface(page).boundingBox()) ?? {};
  return places.map(([right, down]) => ({
    x: x + width / 2 + (right * height) / 2,
    y: y + height / 2 + (down * height) / 2,
  }));
}

export async function dragMouse(page: Page, ...path: Place[]): Promise<void> {
  for (const [step, { x, y }] of (await pixels(page, path)).entries()) {
    await page.mouse.move(x, y);
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Each step lists where every finger is. */
export async function dragFingers(page: Page, ...steps: Place[][]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [step, fingers] of steps.entries()) {
    const touchPoints = (await pixels(page, fingers)).map((point, id) => ({ ...point, id }));
    const type = fingers.length > (steps[step - 1]?.length ?? 0) ? 'touchStart' : 'touchMove';
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await screen.detach();
}

/** Takes a piece from the palette. */
export async function take(page: Page, group: string, piece: string): Promise<void> {
  const palette = page.getByRole('region', { name: 'Pieces' });
  for (const name of [group, piece])
    await palette.getByRole('button', { name, exact: true }).click();
}

/** Presses Save file, and gives the file's text. */
export async function savedFile(page: Page): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save file' }).click();
  return readFileSync(await (await download).path(), 'utf8');
}
