import { codeOf } from '@tinfront/relay/code';
import { REPLAY_BYTES } from '@tinfront/sim-worker/limits';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fullAddress, readLink } from './link';
import { sampleReplay } from './sample';

const bytes = sampleReplay();
const code = codeOf(bytes);
const link = `https://example.org/tin/${fullAddress(bytes)}`;

test('any replay comes back from its link, which ends on a letter or a digit', () => {
  const comesBack = (body) => {
    const replay = sampleReplay({ body });
    expect(fullAddress(replay)).toMatch(/^\?replay=[0-9A-Z]{10}#[\w-]+[A-Za-z0-9]$/);
    expect(readLink(fullAddress(replay)).bytes).toEqual(replay);
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 500 }), comesBack), { seed: 1 });
});

test.each([
  ['padded', `  ${link}\n`],
  ['wrapped by mail', link.replace(/.{30}/g, '$&\r\n')],
  ['quoted in a reply', link.replace(/.{30}/g, '> $&\n')],
  ['wrapped, then put in the address bar', link.replace(/.{60}/g, '$&%20')],
  ['broken with invisible marks', link.replace(/.{20}/g, '$&\u200b\u00ad')],
  ['in a sentence', `Look at this (${link}). What a shot!`],
  ['followed by words', `${link} what a shot`],
  ['in angle brackets', `<${link}>`],
  ['in Markdown', `[my match](${link.replaceAll('_', '\\_')})`],
  ['inside a mail filter’s', `https://filter.example/?url=${encodeURIComponent(link)}&data=05`],
  ['with its # escaped', link.replace('#', '%23')],
  ['with a tracker added', link.replace('#', '&fbclid=Iw_AR-1#')],
  ['with its code in lower case', link.replace(code, code.toLowerCase())],
])('a link %s opens the same replay', (_how, pasted) => {
  expect(readLink(pasted)).toEqual({ code, bytes });
});

test.each([
  link.replace('#', '&t=42&pov=3#'),
  link.replace('#', '&amp;t=42s&amp;pov=3#'),
  `${link}&pov=3&t=42`,
])('a moment and a seat are read from either side of the data (%#)', (pasted) => {
  expect(readLink(pasted)).toEqual({ code, bytes, seconds: 42, pov: 3 });
});

test.each([
  ['&t=1:30', { seconds: 90 }],
  ['&T=1m30s', { seconds: 90 }],
  ['&t=2m', { seconds: 120 }],
  ['&t=1%3A02%3A03.5', { seconds: 3723.5 }],
  ['&t=soon&pov=me', {}],
  ['&POV=Director&view=First', { pov: 'director', view: 'first' }],
  ['&pov=all', { pov: null }],
  ['&pov=0&challenge=', { pov: 0, challenge: true }],
])('%s is read as it was meant', (typed, cue) => {
  expect(readLink(link.replace('#', `${typed}#`))).toEqual({ code, bytes, ...cue });
});

test('any cue comes back from its link, to the tick', () => {
  const seats = fc.oneof(fc.nat(7), fc.constantFrom('director', null));
  const comesBack = (tick, pov, view, challenge) => {
    const cue = { pov, view, challenge };
    const { seconds, ...read } = readLink(fullAddress(bytes, { ...cue, seconds: tick / 60 }));
    expect(read).toEqual({ code, bytes, ...cue });
    expect(Math.round(seconds * 60)).toBe(tick);
  };
  const parts = [fc.constantFrom('top', 'first', undefined), fc.constantFrom(true, undefined)];
  fc.assert(fc.property(fc.nat(432_000), seats, ...parts, comesBack), { seed: 1 });
});

test.each([
  '01ABCDEFGH',
  'olabc-defgh',
  ' "OIABC DEFGH". ',
  'https://example.org/?replay=01abcdefgh.',
  'example.org/?replay=01ABCDEFGH#_=_',
])('%s names a code and carries no replay', (pasted) => {
  expect(readLink(pasted)).toEqual({ code: '01ABCDEFGH' });
});

test.each([
  ['cut short', link.slice(0, 200)],
  ['cut short', `${link.slice(0, 200)}…`],
  ['altered', link.slice(0, 150) + (link[150] === 'A' ? 'B' : 'A') + link.slice(151)],
  ['not a Tinfront replay', `?replay=${code}#SGVsbG8gdGhlcmU`],
])('a link that is %s keeps its code, and says what is wrong (%#)', (cause, pasted) => {
  const { flaw, ...rest } = readLink(pasted);
  expect(rest).toEqual({ code });
  expect(flaw.message).toContain(cause);
});

test('a link cut anywhere after its cue gives its code and its cue', () => {
  const cued = fullAddress(bytes, { pov: 3 });
  for (let end = cued.indexOf('#'); end <= cued.length; end++) {
    expect(readLink(cued.slice(0, end))).toMatchObject({ code, pov: 3 });
  }
});

test('a replay under another’s code is not played', () => {
  const { flaw, ...rest } = readLink(link.replace(code, '01ABCDEFGH'));
  expect(rest).toEqual({ code: '01ABCDEFGH' });
  expect(flaw.message).toContain('altered');
});

test.each([
  ['larger than 8 MB', link + 'A'.repeat(2 * REPLAY_BYTES)],
  ['code is damaged', '?replay=ABC'],
  ['link to a room', 'https://example.org/?room=01ABCDEFGH'],
  ['not a replay link', 'https://example.org/'],
])('a bad link is refused as: %s (%#)', (cause, pasted) => {
  expect(() => readLink(pasted)).toThrow(cause);
});

test('any splice into a link gives the replay, its code, or a sentence', () => {
  const isSafe = (place, dropped, added) => {
    const pasted = link.slice(0, place) + added + link.slice(place + dropped);
    let found = {};
    try {
      found = readLink(pasted);
    } catch (error) {
      return /^(This|That) .*\.$/.test(error.message);
    }
    return !found.bytes || codeOf(found.bytes) === code;
  };
  const splices = [fc.nat(link.length), fc.nat(5), fc.string({ unit: 'binary' })];
  fc.assert(fc.property(...splices, isSafe), { seed: 1, numRuns: 500 });
});
