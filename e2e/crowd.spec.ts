// A room too large to be a full mesh: its later guests are linked to a few hubs alone. Six pages
// in a match are too many for two cores, so `core-rs/netplay` tests such a room's handovers.

import type { Page } from '@playwright/test';
import { HUBS } from '@tinfront/sim-worker/limits';
import { expect, test } from './harness';
import { gathered, openRoom, roster, SMALL, visit } from './harness/room';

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

test('guests who have no link to each other still talk, and outlive the host', async ({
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

  await pages.shift().close();
  await expect(sixth.getByRole('log')).toContainText('is now the host');
  // The fifth is a hub now, so it calls the sixth.
  await expect.poll(() => Promise.all(pages.map(linksOf))).toEqual(pages.map(() => HUBS));
});
