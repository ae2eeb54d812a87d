// A room too large to be a full mesh: its later guests are linked to a few hubs alone.

import type { Page } from '@playwright/test';
import { HUBS } from '@tinfront/sim-worker/limits';
import { expect, test } from './harness';
import {
  agreed,
  button,
  gathered,
  heard,
  openRoom,
  roster,
  SMALL,
  ticking,
  visit,
} from './harness/room';

test.use(SMALL);

/** Runs in a page before its own scripts, and keeps its connections in `window.connections`. */
function noteConnections() {
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(...given) {
      super(...given);
      window.connections.push(this);
    }
  };
}

function linksOf(page: Page) {
  return page.evaluate(
    () => window.connections.filter((each) => each.connectionState === 'connected').length,
  );
}

test('guests who have no link to each other still talk, and outlive the referee', async ({
  newPlayer,
}) => {
  const pages: Page[] = [];
  let link = '';
  while (pages.length < HUBS + 2) {
    const page = await newPlayer(SMALL);
    await page.addInitScript(noteConnections);
    if (link) await visit(page, link);
    else link = await openRoom(page, 'play=deathmatch&map=kitchen&level=bystander');
    pages.push(page);
    await gathered(...pages);
  }
  const [fifth, sixth] = pages.slice(HUBS);
  await expect
    .poll(() => Promise.all(pages.map(linksOf)))
    .toEqual(pages.map((_, at) => (at < HUBS ? HUBS + 1 : HUBS)));
  await expect(roster(sixth).nth(HUBS)).toContainText(/\d+ ms/);

  await sixth.getByLabel('Message', { exact: true }).fill('Who goes there?');
  await sixth.keyboard.press('Enter');
  await expect(fifth.getByRole('log')).toContainText('Who goes there?');

  await button(pages[0], 'Start').click();
  await ticking(sixth);
  const referee = await agreed(pages, 'referee', () => true);
  const { seat } = (await heard(sixth, 'seats'))[0].holders.find(({ id }) => id === referee.id);
  expect(seat).toBeLessThan(HUBS);
  await pages.splice(seat, 1)[0].close();
  await agreed(pages, 'referee', ({ id }) => id !== referee.id);
  for (const page of [fifth, sixth]) await ticking(page);
  // The fifth is a hub now, in the referee's place.
  await expect.poll(() => linksOf(fifth)).toBe(HUBS);
  for (const page of pages) expect(await heard(page, 'mended')).toEqual([]);
});
