import { expect, test, vi } from 'vitest';
import { receipt } from '../../features/backup/import-receipt';
import { isOfferDue, putOfferOffOnceBrought } from './safariOffers';

vi.mock('../../platform/install/installed', () => ({ safari: 'iOS', inSafariTab: false }));
vi.mock('./belongings', () => ({ hasBelongings: async () => false }));

test('an installed game offers to bring progress until a backup has come in whole', async () => {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
  putOfferOffOnceBrought();
  expect(await isOfferDue()).toBe(true);
  receipt.value = { lines: [], problems: [], stopped: true };
  expect(await isOfferDue()).toBe(true);
  receipt.value = { lines: [], problems: [], stopped: false };
  expect(await isOfferDue()).toBe(false);
});
