// The steps that specs about Command's rooms and replays share. Their pages must have `&probe`.

import { expect, type Page } from '@playwright/test';
import { button } from './room';

export function playing(page: Page): Promise<void> {
  return page.locator('.hud[data-phase="playing"]').waitFor();
}

/** The army that the page plays or follows. */
export function ownArmy(page: Page): Promise<{ seat: number; faction: number; orders: number }> {
  return page.evaluate(() => {
    const [{ seat, faction, orders }] = window.shown.value.frame.armies;
    return { seat, faction, orders };
  });
}

/** The seats whose units or buildings the fog leaves in view. */
export function seatsSeen(page: Page): Promise<number[]> {
  return page.evaluate(() => {
    const owners = Array.from(window.shown.value?.frame.bodies ?? [], ({ owner }) => owner ?? []);
    return [...new Set(owners.flat())].sort();
  });
}

/** Orders a worker by its name, and waits for the engine to have counted the order. */
export async function trainWorker(page: Page, name: string): Promise<void> {
  const orders = async () => (await ownArmy(page)).orders;
  const before = await orders();
  await button(page, name).last().click();
  await expect.poll(orders).toBe(before + 1);
}

export async function surrender(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await button(page, 'Surrender').click();
  await button(page.getByRole('dialog', { name: /^Surrender/ }), 'Surrender').click();
}
