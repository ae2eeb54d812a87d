// The production build in Safari's engine: a match is played, and its replay holds elsewhere.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadEngine } from '../scripts/engine';
import { SITE } from '../scripts/paths';
import { expect, serveStatically, test } from './harness';
import { runAt } from './harness/clock';
import { drawNothing } from './harness/costs';
import { inWebKit, lacksWebKit } from './harness/webkit';

/** Runs in the page before its own scripts, and keeps its errors and its match's ending. */
function takeNotes() {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...words) => errors.push(words.join(' '));
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        const end = data?.notices?.find(({ type }) => type === 'finished');
        if (end) window.ending = { checksum: end.checksum, bytes: [...end.bytes] };
      });
    }
  };
  // Storing the game for offline play would only take time.
  delete Navigator.prototype.serviceWorker;
}

/** Runs in the page. A message on `window.clock` sets the rate of its workers' clocks. */
function holdClocks(runAt) {
  window.clock = new BroadcastChannel('clock');
  const script = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  const first = script(`new BroadcastChannel('clock').onmessage = ({ data }) => (${runAt})(data)`);
  window.Worker = class extends Worker {
    constructor(url, options) {
      const isSim = /\/worker[^/]*\.js$/.test(url);
      super(isSim ? script(`import '${first}'; import '${url}';`) : url, options);
    }
  };
}

/** WebDriver has no scripts that run first, so they go in the page. */
function preparedSite() {
  const folder = test.info().outputPath('site');
  cpSync(SITE, folder, { recursive: true });
  const index = join(folder, 'index.html');
  const first = `<script>(${drawNothing})(); (${takeNotes})(); (${holdClocks})(${runAt})</script>`;
  const page = readFileSync(index, 'utf8');
  writeFileSync(
    index,
    page.replace('</title>', () => `</title>${first}`),
  );
  return folder;
}

const keys = (...actions) => ({ type: 'key', id: 'keys', actions });
const mouse = (...actions) => ({ type: 'pointer', id: 'mouse', actions });

test('WebKit plays a match, whose replay verifies and plays', async ({ hosted }) => {
  test.skip(lacksWebKit(), 'WebKit is not installed');
  const { url } = await hosted(serveStatically({}, preparedSite()));

  await inWebKit(
    `${url}?play=deathmatch&bots=1&level=bystander&seconds=60&limit=99&quality=low&probe`,
    async (webkit) => {
      await webkit.until(() => document.querySelector('[role=timer]') !== null);
      await webkit.perform(
        keys({ type: 'keyDown', value: 'd' }),
        mouse({ type: 'pointerMove', x: 500, y: 200 }, { type: 'pointerDown', button: 0 }),
      );
      await webkit.evaluate(() => clock.postMessage(3));
      await webkit.until(() =>
        /Reloading/.test(document.querySelector('[aria-label=Weapons]')?.textContent),
      );
      await webkit.evaluate(() => clock.postMessage(30));
      const ending = await webkit.until(() => window.ending);
      await webkit.perform(
        keys({ type: 'keyUp', value: 'd' }),
        mouse({ type: 'pointerUp', button: 0 }),
      );
      await webkit.evaluate(() => clock.postMessage(1));
      const engine = await loadEngine();
      expect(engine.verifyReplay(new Uint8Array(ending.bytes)).checksum).toBe(ending.checksum);

      await webkit.until(
        () => document.querySelectorAll('[aria-label=Results] tbody tr').length === 2,
      );
      await webkit.click('Watch replay');
      await webkit.until(
        () =>
          document.querySelector('[aria-label=Timeline]') && shown.value?.frame.status.tick > 30,
      );
      expect(
        await webkit.evaluate(() => document.querySelector('[role=alert]')?.textContent),
      ).toBeNull();
      expect(await webkit.evaluate(() => errors)).toEqual([]);
    },
  );
});
