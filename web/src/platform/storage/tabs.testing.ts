// For tests: a tab with everything that is stored, which has read it all.

import { vi } from 'vitest';

export type Tab = Awaited<ReturnType<typeof openTab>>;

export async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../../game/arenas/shelf')),
    ...(await import('../../game/progress/kinds')),
    ...(await import('../../game/progress/quests')),
    ...(await import('../../game/replays/library')),
    ...(await import('../notices')),
    ...(await import('../../game/settings/settings')),
    ...(await import('./database')),
    ...(await import('./saving')),
  };
  tab.savingProblem.subscribe((problem) => problem && tab.alertPlayer(problem));
  const sync = () =>
    Promise.all([tab.loadSettings(), tab.loadShelf(), tab.listReplays(), tab.syncProgress()]);
  await sync();
  await sync();
  return { ...tab, sync, said: () => tab.notices.peek().map(({ message }) => message) };
}

/** The page stops answering, as one does that is busy until it closes. */
export function freeze(): () => void {
  const open = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('', 'InvalidStateError');
  });
  return () => open.mockRestore();
}
