// The steps that specs about Combined Arms share. Their pages must have `&probe`.

import type { Page } from '@playwright/test';

/** That of the seat which the page plays or follows. */
export function roleOf(page: Page): Promise<'commander' | 'soldier' | undefined> {
  return page.evaluate(() => {
    const status = window.shown.value?.frame.status;
    if (status?.seat === undefined) return undefined;
    return status.commands ? 'commander' : 'soldier';
  });
}

/** Chooses from a soldier's menu by its digits, which work while the pointer is locked. */
export async function chooseSupply(page: Page, shelf: string, name: string): Promise<void> {
  const menu = page.getByRole('region', { name: 'Supplies' });
  await page.keyboard.press('KeyN');
  const tile = menu.getByRole('group', { name: shelf }).getByRole('button', { name });
  const digits = await tile.evaluate((it) => {
    const numberOf = (part: Element) =>
      [...part.parentElement.querySelectorAll(part.localName)].indexOf(part) + 1;
    return [numberOf(it.parentElement), numberOf(it)];
  });
  for (const digit of digits) await page.keyboard.press(`Digit${digit}`);
}
