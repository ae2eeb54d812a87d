import { runInNewContext } from 'node:vm';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { supportScript } from './inline';

const script = await supportScript();

/** What the page says to a browser with this name, after `setUp` has taken features from it. */
function said(userAgent: string, setUp = ''): string {
  const texts: string[] = [];
  const element = () => ({
    appendChild: (child) => child,
    style: {},
    setAttribute() {},
    focus() {},
  });
  const document = {
    body: element(),
    createElement: element,
    createTextNode: (text: string) => texts.push(text),
  };
  const HTMLDialogElement = { prototype: { showModal() {} } };
  const page = { navigator: { userAgent }, document, HTMLDialogElement, AbortSignal };
  runInNewContext(`${setUp};${script}`, page);
  return texts.join(' ').trim();
}

const mac = (version) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Safari/605.1.15`;
const iPhone = (system, browser) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${system} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) ${browser} Mobile/15E148 Safari/604.1`;
const chrome = (version, more = '', system = 'Windows NT 10.0; Win64; x64') =>
  `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version}.0.0.0 Safari/537.36 ${more}`;
const firefox = (version) =>
  `Mozilla/5.0 (X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/${version}.0`;
/** Chrome's name on an iPad of any age, where it asks for desktop sites. */
const CHROME_ON_IPAD = mac('11.1.1').replace('Version/', 'CriOS/125 Version/');
const NO_LOOKBEHIND = `RegExp = new Proxy(RegExp, {
  construct: (Real, [pattern]) => new Real(pattern.includes('(?<') ? '(' : pattern),
})`;
const ANDROID = 'Linux; Android 10; K';

test('the check parses as ES5', () => {
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
});

test.each([
  ['Safari 16.3', 'Safari 16.4', mac('16.3')],
  ['Safari 9.1', 'Safari 16.4', mac('9.1.2')],
  ['Safari 16', 'Safari 16.4', iPhone('16_0', 'Version/16.0')],
  ['iOS 15.8', 'iOS 16.4', iPhone('15_8', 'CriOS/125.0.6422.80')],
  ['iOS 16.3', 'iOS 16.4', iPhone('16_3_1', 'FxiOS/130.0')],
  ['Chrome 122', 'Chrome 123', chrome(122)],
  ['Chrome 99', 'Chrome 123', chrome(99, '', ANDROID)],
  ['Edge 109', 'Edge 123', chrome(109, 'Edg/109.0.1518.140')],
  ['Edge 18.19041', 'Edge 123', chrome(70, 'Edge/18.19041')],
  ['Opera 95', 'Opera 109', chrome(109, 'OPR/95.0.0.0')],
  ['Samsung Internet 26', 'Samsung Internet 27', chrome(122, 'SamsungBrowser/26.0', ANDROID)],
  ['Android System WebView 110', 'Android System WebView 123', chrome(110, '', `${ANDROID}; wv`)],
  ['Firefox 124', 'Firefox 125', firefox(124)],
])('%s is told that it needs %s', (name, needed, userAgent) => {
  expect(said(userAgent, /Safari|iOS/.test(name) ? NO_LOOKBEHIND : '')).toContain(
    `${name} is too old for Tinfront, which needs ${needed} or later`,
  );
});

test.each([
  mac('16.4'),
  mac('16.10'),
  mac('17.0'),
  iPhone('16_4', 'CriOS/112.0.5615.46'),
  iPhone('18_6', 'Version/26.0'),
  CHROME_ON_IPAD,
  chrome(123),
  chrome(1000),
  chrome(125, 'SamsungBrowser/27.0', ANDROID),
  firefox(125),
  'A browser that is yet to be written',
  '',
])('nothing is said to %s', (userAgent) => {
  expect(said(userAgent)).toBe('');
});

test('a browser with no known name is judged by its features, and told what would do', () => {
  expect(said('Lynx', 'delete Intl.Segmenter')).toContain('Safari 16.4, Chrome 123 or Firefox 125');
  expect(said(CHROME_ON_IPAD, NO_LOOKBEHIND)).toContain('This browser is too old');
  expect(said('Mozilla/5.0 (Trident/7.0; rv:11.0)', 'AbortSignal = undefined')).toContain(
    'Internet Explorer is too old',
  );
});

test('only a browser that has the features may try anyway', () => {
  expect(said(firefox(115))).toContain('Try anyway');
  expect(said(firefox(115), 'delete Intl.Segmenter')).not.toContain('Try anyway');
});

test('a new browser with WebAssembly turned off is not called old', () => {
  expect(said(mac('18.0'), 'WebAssembly = undefined')).toMatch(/WebAssembly.*Lockdown Mode/);
});
