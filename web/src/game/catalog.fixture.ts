// A small catalog for tests of plans and addresses, which the real content's changes leave alone.

import type { ArenaInfo, Catalog, Choice, ModeInfo } from '@tinfront/sim-worker';

function choice(id: string, name = id): Choice {
  return { id, name, blurb: '' };
}

function mode(
  id: string,
  name: string,
  teams: number[],
  rules: string[],
  limits: number[],
): ModeInfo {
  const rulesets = rules.map((id) => ({
    id,
    limit: 20,
    teamLimit: 40,
    killstreaks: id === 'arsenal',
    perks: id === 'arsenal',
    kits: id === 'arsenal',
  }));
  const usual = { seconds: 480, seats: [2, 8], listed: true, coop: teams.includes(1) };
  return { ...choice(id, name), teams, rulesets, limits, ...usual } as ModeInfo;
}

function arena(id: string, modes: string[], teams: number[], armies?: number): ArenaInfo {
  const side = id === 'nook' ? 14 : 40;
  const starts = armies && Array.from({ length: armies }, (_, at) => [at, at]);
  const room = { width: side, height: side, seats: 8, rulesets: ['arsenal', 'one-shot'] };
  return { ...choice(id), modes, teams, starts, ...room } as ArenaInfo;
}

export const CATALOG = {
  modes: [
    mode('deathmatch', 'Deathmatch', [0, 2, 3, 4], ['arsenal', 'one-shot'], [10, 20]),
    mode('capture', 'Capture', [2, 3], ['arsenal', 'one-shot'], [3, 5]),
    mode('gun-game', 'Gun Game', [0], ['arsenal'], []),
    mode('survival', 'Survival', [1], ['arsenal'], [5, 10]),
    { ...mode('mission', 'Mission', [1], ['arsenal'], []), scripted: true },
    { ...mode('battle', 'Battle', [2], ['arsenal'], []), listed: false },
    { ...mode('command', 'Command', [2, 0], ['arsenal'], []), seats: [2, 4], commands: true },
    {
      ...mode('combined', 'Combined Arms', [2], ['arsenal'], [200, 400]),
      ...{ seats: [2, 16], usualSeats: 10, commands: true, soldiers: true },
    },
  ],
  rulesets: [choice('arsenal'), choice('one-shot', 'One Shot')],
  levels: ['gentle', 'easy', 'normal', 'hard'].map((id) => {
    return { ...choice(id), fights: true, commands: id !== 'gentle' };
  }),
  kits: [choice('guardian'), choice('raider')],
  factions: [choice('guard', 'Tin Guard'), choice('magnets'), choice('windups', 'Wind-ups')],
  perks: ['bowler', 'compass', 'juggler', 'sandbag'].map((id) => ({ id, name: id })),
  difficulties: [choice('easy'), choice('normal'), choice('hard')],
  twists: [choice('swarm'), choice('bonfire'), choice('workshop')],
  missions: ['tutorial', 'raid', 'hold'].map((id, number) => {
    return { ...choice(id), number, gold: 60, silver: 90, arena: arena(id, ['mission'], [1]) };
  }),
  perkSlots: 3,
  vehicles: ['scout', 'cruiser', 'sled'].map((id) => ({ ...choice(id), issued: id !== 'sled' })),
  figures: [choice('fusilier'), choice('knight')],
  trims: [choice('brass'), choice('jet')],
  arenas: [
    arena('square', ['deathmatch', 'capture', 'gun-game'], [0, 2, 4]),
    arena('circle', ['deathmatch', 'gun-game', 'survival'], [0, 1, 2, 4]),
    arena('triangle', ['deathmatch'], [0, 3]),
    arena('nook', ['deathmatch'], [0]),
    arena('plateau', ['command', 'combined'], [2], 2),
    arena('corners', ['command'], [0, 2], 4),
  ],
} as Catalog;
