import { codeOf } from '@tinfront/relay/code';
import { afterEach, expect, test, vi } from 'vitest';
import { canShareFile, readFile } from './files';
import { fullAddress } from './link';
import { sampleReplay } from './sample';

afterEach(() => vi.unstubAllGlobals());

test('no file over 50 MiB is offered to the share sheet, whatever the browser claims', () => {
  vi.stubGlobal('navigator', { canShare: () => true });
  const sizes = [52_428_800, 52_428_801];
  expect(sizes.map((size) => canShareFile({ size }))).toEqual([true, false]);
});

test('a text file with a cut link still gives its code', async () => {
  const bytes = sampleReplay();
  const found = await readFile(new Blob([fullAddress(bytes).slice(0, 100)]));
  expect(found).toMatchObject({ code: codeOf(bytes), flaw: { fault: 'cut' } });
});
