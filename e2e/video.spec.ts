// What can be made of a replay: a video that ffprobe reads, and the match report.

import { botReplay, loadEngine } from '../scripts/engine';
import { findFfprobe } from '../scripts/programs';
import { read } from '../scripts/shell';
import { fullAddress } from '../web/src/game/replays/link';
import { expect, test } from './harness';
import { expectAccessible } from './harness/axe';
import { button } from './harness/room';

test.use({ viewport: { width: 640, height: 360 } });

/** Opens half a minute of eight bots, and stops it at 0:20. It plays while a slow page loads. */
async function openReplay(page) {
  const replay = botReplay(await loadEngine(), { seconds: 30 });
  await page.goto(fullAddress(replay, { seconds: 0, pov: 0 }).replace('#', '&quality=low#'));
  await button(page, 'Pause').click();
  await page.getByRole('slider', { name: 'Timeline' }).fill('20');
}

function ffprobe(...args) {
  return JSON.parse(read(findFfprobe() ?? 'ffprobe', ['-v', 'error', '-of', 'json', ...args]));
}

/** What a filter measures of each decoded frame. */
function measure(graph, tag) {
  const { frames } = ffprobe('-f', 'lavfi', graph, '-show_entries', `frame_tags=lavfi.${tag}`);
  return frames.map(({ tags }) => Number(tags[`lavfi.${tag}`]));
}

test('a clip becomes a video of its length, with moving pictures and sound', {
  tag: ['@pixels', '@sound'],
}, async ({ page }) => {
  test.skip(!findFfprobe() && !process.env.CI, 'ffprobe is not installed');
  await openReplay(page);
  await button(page, 'Clip').click();
  await page.getByRole('slider', { name: 'Clip start' }).fill('20');
  await page.getByRole('slider', { name: 'Clip end' }).fill('22');
  await button(page, 'Share clip').click();
  await button(page, 'Save video').click();
  await button(page, 'Small').click();

  await button(page, 'Make video').click();
  // From inside the page, or the short film could be finished before the click arrives.
  await page.getByRole('progressbar').evaluate(async (bar: HTMLProgressElement) => {
    while (bar.value === 0) await new Promise((later) => setTimeout(later));
    const buttons = [...bar.closest('dialog').querySelectorAll('button')];
    buttons.find(({ textContent }) => textContent === 'Cancel').click();
  });
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();

  await button(page, 'Make video').click();
  await expect(page.getByLabel('Preview')).toBeVisible({ timeout: 120_000 });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Save your video?' })).toBeVisible();
  await expectAccessible(page, 'Save your video?');
  await page.keyboard.press('Escape');
  const downloading = page.waitForEvent('download');
  await button(page, 'Save').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^deathmatch-.*\.(mp4|webm)$/);
  const file = await download.path();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const { format, streams } = ffprobe('-show_format', '-show_streams', '-count_frames', file);
  expect(Number(format.duration)).toBeCloseTo(2, 1);
  expect(streams).toMatchObject([
    { codec_type: 'video', width: 640, height: 360, nb_read_frames: '60' },
    { codec_type: 'audio', channels: 2, sample_rate: '48000' },
  ]);
  const changes = measure(`movie='${file}',signalstats`, 'signalstats.YDIF');
  expect(changes.filter((change) => change > 0.1).length).toBeGreaterThan(50);
  const decibels = measure(`amovie='${file}',astats=metadata=1`, 'astats.Overall.Peak_level');
  expect(decibels.at(-1)).toBeGreaterThan(-30);
});

test('the report agrees with the scoreboard, and leads to a moment', async ({ page }) => {
  await openReplay(page);
  await button(page, 'Report').click();
  const report = page.getByRole('dialog', { name: 'Match report' });
  await button(report, 'Everyone').click();
  const [kills, deaths] = await report.getByRole('definition').allInnerTexts();
  expect(Number(kills)).toBeGreaterThan(1);
  await expect(report.getByRole('region', { name: 'Deaths' })).toContainText(
    `${deaths} soldiers fell`,
  );
  await expect(report.getByRole('row', { name: /Pistol/ })).toContainText(/\d+% \d+ of \d+/);
  const scores = report.getByRole('list', { name: /^Scores at/ }).locator('li > :last-child');
  const last = await scores.allInnerTexts();

  await report.getByRole('slider', { name: 'Moment' }).fill('2');
  await expect(scores).toHaveText(Array(8).fill('0'));
  await button(report, 'Go to 0:02').click();
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await expect(timeline).toHaveAttribute('aria-valuetext', /^0:0/);
  await timeline.press('End');
  const rows = page.getByRole('table', { name: 'Scoreboard' }).locator('tbody tr');
  await expect(rows.locator('td:first-of-type')).toHaveText(last);
});
