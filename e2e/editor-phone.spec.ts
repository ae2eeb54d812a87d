// An author's own file on the smallest phone: opened, edited, chosen for a match and saved again.

import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test } from './harness';
import { drawn, savedFile, surface } from './harness/editor';
import { button } from './harness/room';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

const FILE =
  `# For the club's evening.\n${readFileSync('game-data/maps/desk.toml', 'utf8')}`.replace(
    /^(bases = .*)$/m,
    '$1 # one each',
  );

/** The labels that spill out of their buttons, or take two lines. */
function cramped(buttons: Locator): Promise<string[]> {
  return buttons.evaluateAll((all: HTMLElement[]) =>
    all.flatMap((each) => {
      const words = new Range();
      words.selectNodeContents(each.lastChild);
      const [text, box] = [words.getBoundingClientRect(), each.getBoundingClientRect()];
      const fits = text.left >= box.left + 2 && text.right <= Math.min(box.right - 2, innerWidth);
      return fits && words.getClientRects().length === 1 ? [] : each.textContent;
    }),
  );
}

test('a file keeps its comments, and stays chosen in the picker through an edit', async ({
  page,
}) => {
  const open = (name: string, mimeType: string, buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType, buffer });
  const back = () => button(page, 'Back').click();
  await page.goto('./?quality=low');
  await button(page, 'Editor').click();
  await open('desk.jpg', 'image/jpeg', readFileSync('docs/match.jpg'));
  await expect(page.getByRole('alert')).toContainText('desk.jpg: This is a picture, not an arena');
  await button(page, 'OK').click();
  await open('desk.toml', 'text/plain', Buffer.from(FILE.replace('"Writing Desk"', '“Desk”')));
  await expect(page.getByRole('alert')).toContainText('line 2: these quotes are curly');
  await button(page, 'OK').click();
  await open('desk.toml', 'text/plain', Buffer.from(FILE));
  await button(page, 'Edit a copy').click();
  await drawn(page);
  expect(await cramped(page.locator('.editor-groups button, .editor-bar .button-primary'))).toEqual(
    [],
  );
  expect((await surface(page).boundingBox()).height).toBeGreaterThan(150);

  const settings = page.getByRole('button', { name: /name, size and look/ });
  await expect(settings).toHaveText('Writing Desk 2');
  await settings.click();
  await page.getByLabel('Name', { exact: true }).fill('The desk of the club’s secretary');
  await expect(page.getByText(/first 24 characters/)).toBeVisible();
  await button(page, 'Done').click();
  await expect(settings).toHaveText('The desk of the club’s s');
  await back();
  await page.getByRole('button', { name: /play, share or delete/ }).click();
  await button(page, 'Play').click();
  const chosen = page.getByRole('group', { name: 'Your arenas' }).getByRole('button');
  await expect(chosen).toHaveAttribute('aria-pressed', 'true');
  await back();

  await button(page, 'The desk of the club’s s').click();
  await settings.click();
  await page.getByLabel('Name', { exact: true }).fill('Minutes');
  await button(page, 'Size').click();
  await page.getByRole('slider', { name: 'Width' }).fill('21');
  await expect(page.getByText(/This size leaves out \d+ spawns, 2 bases/)).toBeVisible();
  await page.getByRole('slider', { name: 'Width' }).fill('47');
  await button(page, 'Done').click();
  await button(page, 'Share').click();
  const saved = await savedFile(page);
  expect(saved).toMatch(/^# For the club's evening.\nname = "Minutes"/);
  expect(saved).toContain('bases = [[9.5, 29.5], [37.5, 29.5]] # one each');
  await button(page, 'Done').click();
  await back();
  await back();

  await button(page, 'Choose a match').click();
  await expect(chosen).toHaveText('Minutes');
  await expect(chosen).toHaveAttribute('aria-pressed', 'true');
  await expect(chosen).toBeInViewport();
  await button(page, 'Survival').click();
  await expect(page.getByText('“Minutes” does not suit Survival')).toBeVisible();
  await button(page, 'Capture').click();
  await expect(chosen).toHaveAttribute('aria-pressed', 'true');
});
