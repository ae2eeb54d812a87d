// For tests: tabs of one browser, which share its storage and its locks and nothing else.

import { vi } from 'vitest';
import type { Save } from './quests';

export { newDevice } from '../../platform/storage/device.testing';
export { matchResultOf } from './matchResult.testing';

export async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('./kinds')),
    ...(await import('./profile')),
    ...(await import('./quests')),
    ...(await import('../../features/backup/progress-transfer')),
    ...(await import('../../platform/storage/database')),
    ...(await import('../../platform/notices')),
  };
  await tab.syncProgress();
  return tab;
}

export function saveAt(stage: number, seed = 1): Save {
  const plan = {
    ...{
      mode: 'survival',
      map: 'garden',
      rules: 'arsenal',
      format: [1],
      level: null,
      limit: stage,
      seconds: null,
    },
    ...{ friendlyFire: false, killstreaks: false, perks: true },
    vision: { fog: null, range: null, walls: null, shared: null },
    coop: { from: { stage, score: 10 * stage, seconds: 30 * stage, weapons: ['pistol'] } },
  };
  return { plan, seed };
}
