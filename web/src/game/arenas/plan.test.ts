import { beforeEach, expect, test } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { teamsOf } from '../plan';
import { defaultPlan, suitPlan } from '../suitPlan';
import { choiceOf, customArenas, unfinishedArenas } from './custom';
import { distinction, freshName } from './names';
import { whyNotOnArena, withModeOnArena } from './plan';

const { catalog } = engineInfo();
const [FIRST, EDITED] = ['AAAAAAAAAA:Fort', 'BBBBBBBBBB:Keep'];

function shelveAs(id: string, teams = [0, 2]) {
  const info = { ...catalog.arenas[0], id, name: 'Fort', modes: ['deathmatch', 'recon'], teams };
  customArenas.value = [{ info, text: '', origin: 'own', key: 'mine', savedAt: 0 }];
  unfinishedArenas.value = new Map();
}

const onFort = () => suitPlan({ ...defaultPlan(catalog), ...choiceOf(FIRST) }, catalog);

beforeEach(() => shelveAs(FIRST));

test('a chosen arena stays chosen through an edit, and through a spell of being unfinished', () => {
  const plan = onFort();
  customArenas.value = [];
  unfinishedArenas.value = new Map([['mine', 'Fort']]);
  const meanwhile = suitPlan(plan, catalog);
  expect(whyNotOnArena(meanwhile, catalog)).toContain('“Fort” has problems to mend');
  shelveAs(EDITED);
  expect([plan, meanwhile].map((it) => suitPlan(it, catalog).map)).toEqual([EDITED, EDITED]);
});

test('a mode that it does not suit says so, and the next one that it suits has it back', () => {
  const away = withModeOnArena({ ...onFort(), shelfKey: undefined }, catalog, 'territory');
  expect(away.map).toBeNull();
  expect(whyNotOnArena(away, catalog)).toContain('“Fort” does not suit Territory');
  const back = withModeOnArena(away, catalog, 'deathmatch');
  expect([back.map, whyNotOnArena(back, catalog)]).toEqual([FIRST, undefined]);
});

test('on a change of mode, the teams give way before the arena does', () => {
  shelveAs(FIRST, [0]);
  const inTeams = withModeOnArena(onFort(), catalog, 'conquest');
  const back = withModeOnArena(inTeams, catalog, 'deathmatch');
  expect([teamsOf(inTeams), teamsOf(back), back.map]).toEqual([2, 0, FIRST]);
});

test.each([null, catalog.arenas[0].id])('choosing %s lets it go', (map) => {
  expect(suitPlan({ ...onFort(), ...choiceOf(map) }, catalog).map).toBe(map);
});

test('copies get names of their own, and namesakes show when they were saved', () => {
  expect(freshName('Fort 2', ['Fort', 'Fort 2'])).toBe('Fort 3');
  expect(freshName('🏰'.repeat(24), ['🏰'.repeat(24)])).toBe(`${'🏰'.repeat(22)} 2`);
  const all = ['Fort', 'Fort', 'Keep'].map((name, at) => ({ name, savedAt: 1000 * at }));
  const [one, other, alone] = all.map((arena) => distinction(arena, all));
  expect(new Set([one, other, alone]).size).toBe(3);
  expect(alone).toBeUndefined();
});
