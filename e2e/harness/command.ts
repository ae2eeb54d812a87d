// The steps that specs about Command's rooms and replays share. Their pages must have `&probe`.

import { expect, type Page } from '@playwright/test';
import { button } from './room';

export function playing(page: Page): Promise<void> {
  return page.locator('.hud[data-phase="playing"]').waitFor();
}

/** The armies whose purses the page may see, by team: its own, or with no fog all. */
export function armiesSeen(page: Page): Promise<{ team: number; orders: number }[]> {
  return page.evaluate(() =>
    [...window.shown.value.frame.armies].map(({ team, orders }) => ({ team, orders })),
  );
}

export async function teamsSeen(page: Page): Promise<number[]> {
  return (await armiesSeen(page)).map(({ team }) => team);
}

/** Orders a worker, and waits for the engine to have counted the order. */
export async function trainWorker(page: Page): Promise<void> {
  const orders = async () => (await armiesSeen(page))[0].orders;
  const before = await orders();
  const worker = page.getByRole('button', { name: 'Sapper', exact: true }).last();
  await worker.click();
  await expect.poll(orders).toBe(before + 1);
}

export async function surrender(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await button(page, 'Surrender').click();
  await button(page.getByRole('dialog', { name: /^Surrender/ }), 'Surrender').click();
}
