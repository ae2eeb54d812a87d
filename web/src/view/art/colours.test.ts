import { SEATS } from '@tinfront/sim-worker/limits';
import { expect, test } from 'vitest';
import { COLOURS, paintStyle } from './colours';

/** WCAG's relative luminance of `#rrggbb`. */
function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const part = Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0);
}

test.each([...COLOURS.keys(), null])('small words can be read on colour %s', (colour) => {
  const style = paintStyle(colour);
  const shades = [style['--ground'], style['--on-paint']].map((shade) => luminance(shade) + 0.05);
  expect(Math.max(...shades) / Math.min(...shades)).toBeGreaterThanOrEqual(4.5);
});

test.each(['name', 'paint', 'shape', 'badge'] as const)(
  'every seat has a %s of its own',
  (part) => {
    expect(new Set(COLOURS.map((colour) => colour[part])).size).toBe(SEATS);
  },
);
