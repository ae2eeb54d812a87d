// A finished video is never lost without the player's word.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { saveFile } from '../../game/replays/files';
import { notices } from '../../platform/notices';
import { holdUnsaved } from './unsaved';

vi.mock('../../game/replays/files', () => ({ saveFile: vi.fn() }));

const page = new EventTarget();
const video = new File(['frames'], 'match.mp4');
const mayLeave = () => page.dispatchEvent(new Event('beforeunload', { cancelable: true }));

beforeEach(() => void vi.stubGlobal('addEventListener', page.addEventListener.bind(page)));

afterEach(() => {
  vi.clearAllMocks();
  vi.unstubAllGlobals();
  notices.value = [];
});

test('a video whose screen is taken away is saved, with a word', () => {
  const unsaved = holdUnsaved(video);
  expect([unsaved.held, mayLeave()]).toEqual([true, false]);
  unsaved.end();
  expect(saveFile).toHaveBeenCalledExactlyOnceWith(video);
  expect(notices.value[0]?.message).toContain('saved');
  expect(mayLeave()).toBe(true);
});

test('one that the player has dealt with is let go', () => {
  const unsaved = holdUnsaved(video);
  unsaved.release();
  expect([unsaved.held, mayLeave()]).toEqual([false, true]);
  unsaved.end();
  expect(saveFile).not.toHaveBeenCalled();
  expect(notices.value).toEqual([]);
});
