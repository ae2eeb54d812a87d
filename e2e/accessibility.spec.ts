// axe-core, with all its usual rules, on every screen and dialog.

import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { frontButton, place, TOUR, type Visitor } from './harness/tour';

async function seriousProblems(page: Page): Promise<string[]> {
  // Left alone, each run sends axe to the page again, and opens a second page that only frames need.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'undefined' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

async function inspector(page: Page, another: () => Promise<Page>): Promise<Visitor> {
  // Words that are still fading in would be judged too faint.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  return {
    page,
    press: (target) =>
      (typeof target === 'string' || target instanceof RegExp
        ? frontButton(page, target)
        : target
      ).click(),
    back: () => page.keyboard.press('Escape'),
    async look(at) {
      await (typeof at === 'string' ? place(page, at) : at.first()).waitFor();
      expect.soft(await seriousProblems(page), String(at)).toEqual([]);
    },
    another: async () => inspector(await another(), another),
  };
}

for (const [leg, walk] of Object.entries(TOUR)) {
  test(`axe finds nothing serious in ${leg}`, async ({ page, newPlayer }) => {
    await walk(await inspector(page, () => newPlayer(PHONE)));
  });
}
