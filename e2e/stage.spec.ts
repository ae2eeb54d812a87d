// The three.js view: it outlives its graphics context, and rests when idle.

import type { Page } from '@playwright/test';
import { expect, test } from './harness';

const MATCH = './?play=deathmatch&map=meadow&bots=3&quality=low';

/** The part of the next picture that is the green of the meadow's felt. */
function felt(page: Page) {
  return page.evaluate(async () => {
    // The game asked for this animation frame first, so its picture is still in the canvas.
    await new Promise(requestAnimationFrame);
    const view = document.querySelector<HTMLCanvasElement>('canvas[data-engine]');
    const copy = new OffscreenCanvas(32, 32).getContext('2d');
    if (!view || !copy) return 0;
    copy.drawImage(view, 0, 0, 32, 32);
    const pixels = new Uint32Array(copy.getImageData(0, 0, 32, 32).data.buffer);
    return (
      pixels.filter((pixel) => ((pixel >> 8) & 255) > (pixel & 255) + 10).length / pixels.length
    );
  });
}

test('a match is drawn again after its graphics context is lost and restored', {
  tag: '@pixels',
}, async ({ page }) => {
  await page.goto(MATCH);
  await expect.poll(() => felt(page)).toBeGreaterThan(0.15);
  const control = await page
    .locator('canvas[data-engine]')
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
    );
  await control.evaluate((extension) => extension?.loseContext());
  await expect.poll(() => felt(page)).toBe(0);
  await control.evaluate((extension) => extension?.restoreContext());
  await expect.poll(() => felt(page)).toBeGreaterThan(0.15);
});

test('the menu stops drawing when left alone', async ({ page }) => {
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...parameters) {
      performance.mark('drawn');
      drawElements.apply(this, parameters);
    };
  });
  await page.goto('./?quality=low');
  const restsFor30Frames = () =>
    page.evaluate(async () => {
      const before = performance.getEntriesByName('drawn').length;
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      return before > 0 && performance.getEntriesByName('drawn').length === before;
    });
  await expect.poll(restsFor30Frames).toBe(true);
});
