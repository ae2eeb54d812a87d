// What version 1.0 stored and exported opens whole. Its replays are played in e2e/version-1.0.spec.ts.

import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import * as engine from '../../../../core-rs/wasm/pkg/engine.js';
import { readArenaLink } from '../../game/arenas/link';
import { suitLoadout } from '../../game/loadout';
import { setupFor } from '../../game/setup';
import { playPlan } from '../../game/suitPlan';
import { newDevice } from '../../platform/storage/device.testing';
import { openTab } from '../../platform/storage/tabs.testing';

vi.mock('../../game/arenas/drafter', () => ({ askDrafter: async (call) => call(engine) }));
vi.mock('../../game/engine', async () => ({
  catalog: (await import('@preact/signals')).signal(null),
}));

const fixture = (name) =>
  readFileSync(new URL(`../../../../e2e/fixtures/1.0/${name}`, import.meta.url));

/** The browser's database, as the backup was made from it. Each store is a list of keys and values. */
const DATABASE = JSON.parse(fixture('database.json').toString(), (_, value) =>
  value?.base64 ? Uint8Array.from(Buffer.from(value.base64, 'base64')) : value,
);
const stored = (store) => DATABASE.stores[store].map(([, value]) => value);
const [ARENA] = stored('arenas');
const [PROFILE, SAVE] = stored('progress').map(({ value }) => value);
const [SETTINGS] = stored('records').map(({ value }) => value);

async function tabOnOldDatabase() {
  newDevice();
  const db = await openDB('tinfront', DATABASE.version, {
    upgrade(db) {
      for (const [name, records] of Object.entries(DATABASE.stores)) {
        const store = db.createObjectStore(name);
        for (const [key, value] of records) void store.put(value, key);
      }
    },
  });
  db.close();
  return openTab();
}

async function expectEverything(tab) {
  const { profile } = await import('../../game/progress/profile');
  const counted = PROFILE.counted.map(({ checksum, ...rest }) => ({
    ...rest,
    endings: [checksum],
  }));
  expect(profile.value).toMatchObject({ ...PROFILE, counted });
  expect(tab.saves.value).toMatchObject({ 'alone/survival': SAVE });
  const { key, origin, draft, playable } = ARENA;
  expect(tab.shelf.value).toMatchObject([
    { key, origin, draft, playable: { text: playable.text } },
  ]);

  const replays = await tab.listReplays();
  const notes = stored('replays').map(({ id, ...rest }) => rest);
  expect(replays).toMatchObject(notes);
  expect(await Promise.all(replays.map(tab.bytesOf))).toEqual(stored('replayFiles'));
}

test('its database gives every setting, replay, save and arena, and the profile', async () => {
  const tab = await tabOnOldDatabase();
  await expectEverything(tab);
  expect(tab.settings.value).toMatchObject(SETTINGS);
  expect(tab.said()).toEqual([]);
});

test('its backup brings all of that to a new device', async () => {
  newDevice();
  const tab = await openTab();
  const { importBackup, offeredSettings } = await import('./import-backup');
  const [problems, { signal }] = [[], new AbortController()];
  await importBackup(new Blob([fixture('backup.zip')]), {
    ...{ signal, problems },
    ...{ report: vi.fn(), tell: vi.fn() },
  });
  expect(problems).toEqual([]);
  await expectEverything(tab);
  expect(offeredSettings.value).toMatchObject(SETTINGS);
});

test('its save is taken up by today’s engine, at the same wave and score', async () => {
  const { frameReader } = await import('../../../../workers/sim/src/frames');
  const { plan, seed } = (await tabOnOldDatabase()).saves.value['alone/survival'];
  const { catalog, layout } = engine.engineInfo();
  const session = engine.Session.alone(setupFor(plan, catalog, [{ name: 'Ada' }], null, seed), 0);
  session.advance(20);
  const { quest, seats } = frameReader(layout)(session.frame(undefined));
  expect(quest).toMatchObject([{ stage: 1, stages: 5, score: 23, weapons: 'knife pistol' }]);
  expect(seats).toHaveLength(4);
});

test('its loadout plays with today’s engine, in the first kit', async () => {
  const { frameReader } = await import('../../../../workers/sim/src/frames');
  const { loadout, botStrength } = (await tabOnOldDatabase()).settings.value;
  const { catalog, layout } = engine.engineInfo();
  const player = { name: 'Ada', loadout: suitLoadout(loadout, catalog) };
  expect(player.loadout).toMatchObject(SETTINGS.loadout);
  expect(botStrength).toBe(0);
  const session = engine.Session.alone(setupFor(playPlan(catalog), catalog, [player], null, 1), 0);
  session.advance(20);
  const { seats } = frameReader(layout)(session.frame(0));
  expect(seats.find(({ seat }) => seat === 0).kit).toBe(0);
});

test('its arena’s file and link give the same arena, which plays in every mode that it did', () => {
  const text = fixture('arena.toml').toString();
  expect(readArenaLink(fixture('arena-link.txt').toString()).text).toBe(text);
  const { modes, teams, ...drawn } = ARENA.draft;
  expect(JSON.parse(JSON.stringify(engine.readDraft(text)))).toMatchObject(drawn);

  const { info } = ARENA.playable;
  const { name, width, height } = info;
  const now = engine.readArena(text);
  expect(now).toMatchObject({ name, width, height, modes: info.modes, teams: info.teams });
  for (const mode of info.modes) {
    const bots = [{ level: 'easy' }, { level: 'easy' }];
    const sides = { teams: mode === 'gun-game' ? 0 : 2, players: [], bots };
    const setup = { seed: 1, mode, map: name, customMap: text, rules: 'arsenal', ...sides };
    expect(new engine.BotMatch(setup).run(240), mode).toBe(240);
  }
});
