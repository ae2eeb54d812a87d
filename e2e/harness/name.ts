// A new device invents its player's name, and one time in 128 two of them invent the same.

import type { Page } from '@playwright/test';
import { button } from './room';

/** From the title and back, takes a name that no device invents, so that two devices' settings differ. */
export async function takeName(page: Page, name: string): Promise<void> {
  await button(page, 'Settings').click();
  await page.getByRole('textbox', { name: /name/i }).fill(name);
  await button(page, 'Back').click();
}
