import { expect, test } from './harness';
import { button } from './harness/room';

test('a name that will not do is never saved, whole or in part', async ({ page }) => {
  await page.goto('./?quality=low');
  const plate = page.getByRole('button', { name: /name/i });
  const field = page.getByRole('textbox', { name: 'Name' });
  await plate.click();
  await field.fill('大佐');
  // Safari's Enter that confirms a word, which comes after the composition has ended.
  await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await field.pressSequentially('!');
  await field.press('Enter');
  await expect(plate).toContainText('大佐!');

  await plate.click();
  await field.press('End');
  for (const _ of '大佐!') await field.press('Backspace');
  await expect(page.getByRole('alert')).toHaveText('Type a name.');
  await expect(button(page, 'Done')).toBeDisabled();
  await field.pressSequentially('x'.repeat(25));
  await expect(page.getByRole('alert')).toContainText('at most 24 characters. This has 25.');
  await field.press('Enter');
  await field.press('Escape');
  await expect(plate).toContainText('大佐!');
});
