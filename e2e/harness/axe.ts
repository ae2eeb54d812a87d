// axe-core, with all its usual rules, on a page as it stands.

import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Fails the test, once it has run to its end, for any serious or critical finding. */
export async function expectAccessible(page: Page, what: string): Promise<void> {
  // Words that are still fading in would be judged too faint.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // Left alone, each run sends axe to the page again, and opens a second page that only frames need.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'undefined' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(serious, what).toEqual([]);
}
