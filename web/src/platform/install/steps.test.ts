import { expect, test } from 'vitest';
import { installGuide } from './steps';

const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';

test.each([
  [
    'an iPhone',
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) CriOS/130',
    5,
    'Home Screen',
  ],
  ['an iPad that calls itself a Mac', `${MAC} Version/18.0 Safari/605.1.15`, 5, 'Home Screen'],
  ['Safari on a Mac', `${MAC} Version/18.0 Safari/605.1.15`, 0, 'Add to Dock'],
  ['Chrome on a Mac', `${MAC} Chrome/130.0 Safari/537.36`, 0, 'address bar'],
  ['Firefox on Android', 'Mozilla/5.0 (Android 14; Mobile) Firefox/130.0', 5, 'Home screen'],
  ['Firefox on a desktop', 'Mozilla/5.0 (X11; Linux x86_64) Firefox/130.0', 0, 'Bookmark'],
])('%s is told its own way to install', (_, userAgent, touchPoints, words) => {
  expect(installGuide(userAgent, touchPoints).steps.join(' ')).toContain(words);
});
