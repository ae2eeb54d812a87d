// A round of every screen and dialog, in legs that each begin from an empty browser profile.

import { expect, type Locator, type Page } from '@playwright/test';
import { botReplay, loadEngine } from '../../scripts/engine';
import { fullAddress } from '../../web/src/game/replays/link';
import { playNextIn } from './arena';
import { hurried, pastCountdown } from './clock';
import { gathered, roster } from './room';

export interface Visitor {
  page: Page;
  /** Presses a control, or the button of that name on the front screen or dialog. */
  press(target: string | RegExp | Locator): Promise<void>;
  back(): Promise<void>;
  /** Waits for a screen, dialog or region, by its name or a part of it, and inspects the page. */
  look(at: string | Locator): Promise<void>;
  /** Someone on another device. */
  another(): Promise<Visitor>;
}

/** There is nowhere to hide. */
const PIT = `
name = "Pit"
modes = ["deathmatch"]
teams = [0]
spawns = [[2.5, 2.5], [12.5, 2.5]]
tiles = """
${'...............\n'.repeat(5)}"""
`;

export function place(page: Page, name: string): Locator {
  const [main, dialog, region] = (['main', 'dialog', 'region'] as const).map((role) =>
    page.getByRole(role, { name, exact: true }),
  );
  return main.or(dialog).or(region).last();
}

export function frontButton(page: Page, name: string | RegExp): Locator {
  const front = page.locator(':modal:focus-within, body:not(:has(:modal))').last();
  return front.getByRole('button', { name, exact: true }).first();
}

/** Opens something, looks at it, and comes back. */
async function peek(
  { press, look, back }: Visitor,
  opener: string | RegExp | Locator,
  at: string | Locator,
): Promise<void> {
  await press(opener);
  await look(at);
  await back();
}

async function menus(visitor: Visitor): Promise<void> {
  const { page, press, look, back } = visitor;
  await page.goto('./?play=chess&quality=low');
  await look(page.getByRole('alert'));
  await press('OK');
  await peek(visitor, /change name$/, 'Who goes there?');
  await peek(visitor, 'Install', 'Install Tinfront');
  for (const name of [
    'Command',
    'Combined Arms',
    'Survival',
    'Campaign',
    'Daily challenge',
    'Replays',
  ])
    await peek(visitor, name, name);

  await press('Choose a match');
  await peek(visitor, 'More options', page.getByRole('group', { name: 'Clock' }));

  await press('Settings');
  await look('Settings');
  await peek(visitor, /^Reload, Key/, 'Reload');
  await peek(visitor, 'Move buttons', 'Move buttons');
  await back();

  await press('Loadout');
  await press('Fleet foot');
  await look('Loadout');
  await back();
  await look('Save this loadout?');
  await press('Discard');

  await press('Editor');
  await look('Arena editor');
}

async function match(visitor: Visitor): Promise<void> {
  const { page, press, look, back } = visitor;
  await page.goto('./?play=mission&map=boss&quality=low');
  await look('Scores');
  await back();
  await look('Paused');
  await peek(visitor, 'Settings', 'Settings');
  await press('Resume');
  await pastCountdown(page);
  await look(page.getByRole('status', { name: 'Orders' }).getByRole('paragraph'));

  await playNextIn(page, PIT);
  await page.goto('./?play=deathmatch&bots=1&level=hard&rules=one-shot&limit=1&seed=3&quality=low');
  await look('Scores');
  await hurried(page, () => place(page, 'Results').waitFor());
  await look(page.getByRole('button', { name: /Best moment/ }));
  await peek(visitor, 'Report', 'Match report');
  await peek(visitor, 'Copy short link', 'Short link copied');
  await press('Main menu');

  await press('Profile');
  await look('Level');
  await peek(visitor, 'Earlier copies', 'Earlier copies');
  await back();

  await press('Replays');
  await look(frontButton(page, 'Watch'));
  await peek(visitor, /^Storage/, 'Storage');
  await peek(visitor, 'Share', frontButton(page, 'Copy link'));
  await press('More');
  await look(page.getByRole('textbox', { name: 'Your name for it' }));
  await peek(visitor, 'Delete', page.getByRole('dialog', { name: /^Delete/ }));
}

async function theatre(visitor: Visitor): Promise<void> {
  const { page, press, look, back } = visitor;
  const bots = Array.from({ length: 4 }, () => ({ level: 'normal' }));
  const bytes = botReplay(await loadEngine(), { customMap: PIT, bots, seconds: 40, limit: 99 });
  await page.goto(`./${fullAddress(bytes, { seconds: 12 }).replace('#', '&quality=low#')}`);
  await press('Pause');
  await look('Playback');
  await peek(visitor, /^Following/, 'Follow');
  await peek(visitor, 'Highlights', frontButton(page, /^Clip: /));
  await peek(visitor, 'Report', page.getByRole('dialog').getByRole('table'));
  await press('Clip');
  await look(page.getByRole('slider', { name: 'Clip start' }));
  await press('Share clip');
  await look(frontButton(page, 'Copy link'));
  await peek(visitor, 'Save video', 'Save video');

  const dare = fullAddress(bytes, { seconds: 41, pov: 1, challenge: true });
  await page.goto(`./${dare.replace('#', '&quality=low#')}`);
  await look('Can you win from here?');
  await back();
}

async function room(host: Visitor): Promise<void> {
  const { page, press, look, back } = host;
  await page.goto('./?room=new&play=deathmatch&bots=1&level=bystander&quality=low');
  const link = await page.getByRole('textbox', { name: 'Room link' }).inputValue();
  await peek(host, 'Enlarge the QR code', 'Scan to join');
  await peek(host, page.getByRole('switch', { name: 'Public room' }), 'Playing with strangers');
  await peek(host, 'Find a room', 'Find a room');
  await peek(host, 'Change', 'Choose the match');

  const guest = await host.another();
  await guest.page.goto(`${link}&watch&quality=low`);
  await gathered(page, guest.page);
  await look('Your room');
  await peek(host, roster(page).getByRole('button').last(), frontButton(page, 'Kick'));
  await back();
  await look('Leave this room?');
  await press('Stay');

  await press('Start');
  await expect(place(page, 'Scores')).toBeVisible();
  await guest.look(guest.page.getByRole('toolbar', { name: 'Watching' }));
  await peek(guest, 'Chat', guest.page.getByLabel('Message', { exact: true }));
  await back();
  await press('Room');
  await look('Room');
  await press(roster(page).getByRole('button').last());
  await press('Kick');
  await guest.look(guest.page.getByRole('alert'));
}

async function editor(visitor: Visitor): Promise<void> {
  const { page, press, look, back } = visitor;
  await page.goto('./?quality=low');
  await press('Editor');
  await press('Two Forts');
  await look(frontButton(page, /^Checks: \d+ modes$/));
  await press(/name, size and look$/);
  for (const tab of ['Look', 'Size', 'Rules', 'Crates']) {
    await press(tab);
    await look('This arena');
  }
  await back();
  await peek(visitor, 'Help', 'Drawing an arena');
  await peek(visitor, 'Test balance', 'Test balance');
  await press('Share');
  await look('Share this arena');
  await press('Play with friends');
  await expect(place(page, 'Your room')).toBeVisible();

  await page.goto('./?edit&quality=low');
  await press(/play, share or delete$/);
  await look(frontButton(page, 'Edit a copy'));
  await peek(visitor, 'Delete', 'Delete this arena?');
  await back();
}

export const TOUR: Record<string, (visitor: Visitor) => Promise<void>> = {
  'the menus': menus,
  'a match and what it leaves': match,
  'the theatre': theatre,
  'a room': room,
  'the editor': editor,
};
