import { expect, test, vi } from 'vitest';
import { MOST_VOICES, Voices } from './voices';

const voice = (sound, weight, start = 0) => ({
  sound,
  weight,
  start,
  end: start + 1,
  stop: vi.fn(),
});

test('when voices run out, the faintest gives way', () => {
  const voices = new Voices();
  const playing = Array.from({ length: MOST_VOICES }, (_, n) =>
    voice(`sound ${n}`, n === 7 ? 0.2 : 1),
  );
  for (const each of playing) voices.admit(each);
  expect(voices.admit(voice('step', 0.1))).toBe(false);
  expect(voices.admit(voice('kill', 4))).toBe(true);
  expect(playing.filter(({ stop }) => stop.mock.calls.length > 0)).toEqual([playing[7]]);
});

test('eight pellets landing together are one sound', () => {
  const voices = new Voices();
  expect(
    Array.from({ length: 8 }, () => voices.admit(voice('impact', 1))).filter(Boolean),
  ).toHaveLength(1);
  expect(voices.admit(voice('impact', 1, 0.1))).toBe(true);
});
