import type { Page } from '@playwright/test';
import { expect, LOCAL_CONFIG, serveStatically, serveWithRelay, test } from './harness';
import { serveNostr } from './harness/nostr';
import {
  button,
  copyLink,
  gathered,
  openRoom,
  rename,
  roster,
  SMALL,
  ticking,
  visit,
} from './harness/room';

test.use(SMALL);

async function say(page: Page, text: string) {
  await page.getByLabel('Message', { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function setClockAhead(page: Page, seconds: number) {
  await page.addInitScript((ahead) => {
    const now = Date.now;
    Date.now = () => now() + ahead * 1000;
  }, seconds);
}

test('one press gives a link, and friends who open it can chat, be kicked and take over', async ({
  page: host,
  newPlayer,
}) => {
  await host.goto('./?quality=low');
  await host.getByRole('button', { name: 'Play with friends' }).click();
  const link = await copyLink(host);
  expect(link).toMatch(/\?room=[0-9A-Z]{10}$/);
  const zed = await visit(await newPlayer(), link);
  await gathered(host, zed);
  const cat = await visit(await newPlayer(), link.toLowerCase());
  await gathered(host, zed, cat);

  await rename(zed, 'Zed');
  await rename(cat, 'zed');
  await expect(roster(host).nth(2)).toContainText('zed 2');
  await rename(cat, '<b>猫</b>');
  await button(zed, 'Ready').click();
  await expect(roster(cat).filter({ hasText: 'Zed' })).toContainText('Ready');
  await say(cat, '<img src=x> hello');
  await expect(zed.getByRole('log')).toContainText('<b>猫</b> <img src=x> hello');

  await test.step('a kick holds after a reload', async () => {
    await roster(host).filter({ hasText: '猫' }).getByRole('button').click();
    await button(host, 'Kick').click();
    await expect(cat.getByRole('alert')).toContainText('The host has removed you');
    await cat.reload();
    await expect(cat.getByRole('alert')).toContainText('The host has removed you');
    await cat.close();
    await gathered(host, zed);
  });

  const tab = await test.step('a second tab is the same player', async () => {
    const tab = await visit(await zed.context().newPage(), link);
    await expect(zed.getByRole('alert')).toContainText('in another tab');
    await gathered(host, tab);
    await expect(roster(tab).filter({ hasText: 'You' })).toContainText('Zed');
    return tab;
  });

  await host.close();
  await expect(button(tab, 'Start')).toBeEnabled();
});

test('a room is private until listed, and then Quick match finds it', async ({
  page: host,
  newPlayer,
}) => {
  await openRoom(host, 'play=deathmatch');
  const stranger = await newPlayer();
  await openRoom(stranger);
  await button(stranger, 'Find a room').click();
  await expect(stranger.getByText('There are none just now')).toBeVisible();

  await host.getByRole('switch', { name: 'Public room' }).click();
  await expect(host.getByRole('dialog')).toContainText('IP address');
  await button(host, 'Go public').click();
  const listed = stranger.getByRole('list', { name: 'Public rooms' }).getByRole('listitem');
  await expect(listed).toContainText(['Deathmatch 1 of 16Random arena']);

  await button(stranger, 'Quick match').click();
  await expect(stranger.getByRole('dialog')).toContainText('IP address');
  await button(stranger, 'Go public').click();
  await gathered(host, stranger);
  const list = async () => (await host.request.get('api/rooms')).json();
  await expect.poll(list).toMatchObject([{ players: 2 }]);
  await host.close();
  await expect.poll(list).toMatchObject([{ players: 1 }]);
});

test('going private in mid-match changes the code, and keeps everyone, even one who is away', async ({
  page: host,
  newPlayer,
}) => {
  const old = await openRoom(host, 'play=deathmatch&teams=2v2&level=bystander&seconds=900');
  await host.getByRole('switch', { name: 'Public room' }).click();
  await button(host, 'Go public').click();
  const [guest, absent] = [
    await visit(await newPlayer(), old),
    await visit(await newPlayer(), old),
  ];
  await gathered(host, guest, absent);
  await button(host, 'Start').click();
  await guest.locator('.hud').waitFor();
  await absent.goto('about:blank');

  await button(host, 'Menu').click();
  await button(host, 'Room').click();
  await host.getByRole('switch', { name: 'Public room' }).click();
  const link = host.getByRole('textbox', { name: 'Room link' });
  await expect(link).not.toHaveValue(old);
  const fresh = await link.inputValue();
  const moved = (page: Page) => expect(page).toHaveURL(`${fresh}&quality=low`);
  await Promise.all([host, guest].map(moved));
  await expect.poll(async () => (await host.request.get('api/rooms')).json()).toEqual([]);
  await expect(guest.getByRole('log')).toContainText(`Its code is now ${fresh.slice(-10)}`);

  await test.step('the old code turns a stranger away, and brings a member back', async () => {
    const stranger = await visit(await newPlayer(), old);
    await expect(stranger.getByRole('alert')).toContainText('This room has gone private');
    await stranger.close();
    await visit(absent, old);
    await moved(absent);
    await ticking(absent);
    await absent.close();
  });
  await expect(roster(host)).toHaveCount(3);
  await expect(guest.getByRole('log')).not.toContainText('is now the host');
  await ticking(guest);

  await test.step('Tab and a word confirmed in Safari both stay in the chat’s field', async () => {
    const field = guest.getByLabel('Message', { exact: true });
    await guest.keyboard.press('KeyT');
    await field.fill('前へ');
    await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    await guest.keyboard.press('Tab');
    await expect(button(guest, 'Team only')).toHaveAttribute('aria-pressed', 'true');
    await guest.keyboard.press('Tab');
    await button(guest, 'Menu').focus();
    await guest.keyboard.type(' go');
    await expect(field).toHaveValue('前へ go');
    await guest.keyboard.press('Enter');
    await expect(host.locator('.chat-line').last()).toContainText('前へ go');
    await expect(field).toBeHidden();
    await guest.keyboard.press('Space');
    await ticking(guest);
    await expect(guest.getByRole('dialog')).toBeHidden();
  });
});

test('a static host has rooms by code on wrong clocks, and its signalling learns neither code nor address', async ({
  page: host,
  newPlayer,
  hosted,
}) => {
  const nostr = await hosted(serveNostr());
  const site = await hosted(serveStatically({ signalling: [nostr.url] }));
  await setClockAhead(host, -3600);
  const code = (await openRoom(host, '', site.url)).slice(-10);
  const guest = await newPlayer();
  await setClockAhead(guest, 10);
  await openRoom(guest, '', site.url);
  await button(guest, 'Find a room').click();
  await expect(guest.getByText('This site keeps no public list')).toBeVisible();

  const box = guest.getByLabel('A friend’s code or link');
  await box.fill(code.slice(1));
  await box.press('Enter');
  await expect(guest.getByRole('alert')).toContainText('this has 9');
  nostr.refusal = 'rate-limited: slow down';
  await box.fill(` ${code.slice(0, 5)}-${code.slice(5).toLowerCase()}`);
  await box.press('Enter');
  await expect(guest.getByRole('alert')).toContainText(/limiting your network.*slow down/);
  nostr.refusal = null;
  await gathered(host, guest);

  expect(nostr.heard()).toContain('offer');
  expect(nostr.heard()).not.toMatch(new RegExp(`${code}|127\\.0\\.0\\.1|a=fingerprint`));
});

test('a wrong code, another version, no signalling and no route each get their own message', async ({
  page,
  newPlayer,
  hosted,
  problems,
}) => {
  // Relay-only with no TURN server: peers are introduced, but can never meet.
  const config = { ...LOCAL_CONFIG, iceTransportPolicy: 'relay' as const };
  const walled = await hosted(serveWithRelay({ config }));
  const blocked = await visit(await newPlayer(), await openRoom(page, '', walled.url));
  const lost = await visit(await newPlayer(), './?room=0123456789');
  await expect(lost.getByRole('alert')).toContainText('Nobody is in a room with this code');
  await expect(blocked.getByRole('alert')).toContainText('your network cannot reach it');
  await expect(page.getByRole('alert')).toContainText('Someone tried to join');
  await blocked.close();

  await button(lost, 'Open this room').click();
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        super(...args);
        this.addEventListener('message', ({ data }) => {
          if (data?.engine) data.engine.engineId = 'older';
        });
      }
    };
  });
  await visit(page, './?room=0123456789');
  await expect(page.getByRole('alert')).toContainText('another version of Tinfront');

  problems.allow(/api\/turn/);
  await page.route('**/api/turn', (route) => route.abort());
  await visit(page, './?room=new');
  await expect(page.getByRole('alert')).toContainText('introduces players cannot be reached');
  await page.unrouteAll();
  await expect(roster(page)).toHaveCount(1);
});
