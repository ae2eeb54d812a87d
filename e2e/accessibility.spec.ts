// axe-core on every screen and dialog. Those that take staging are checked by the spec that stages them.

import type { Page } from '@playwright/test';
import { PHONE, test } from './harness';
import { expectAccessible } from './harness/axe';
import { frontButton, place, TOUR, type Visitor } from './harness/tour';

function inspector(page: Page, another: () => Promise<Page>): Visitor {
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
      await expectAccessible(page, String(at));
    },
    another: async () => inspector(await another(), another),
  };
}

for (const [leg, walk] of Object.entries(TOUR)) {
  test(`axe finds nothing serious in ${leg}`, async ({ page, newPlayer }) => {
    await walk(inspector(page, () => newPlayer(PHONE)));
  });
}
