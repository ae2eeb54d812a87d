// Drives WebKitGTK, which is Safari's engine, over plain WebDriver. Playwright needs a patched
// build of its own, which is not always to be had.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@playwright/test';
import getPort from 'get-port';
import { findWebKit } from '../../scripts/programs';

const PATIENCE = { timeout: 120_000, intervals: [200] };

export interface WebKit {
  /** Runs a function in the page. */
  evaluate<Result>(script: () => Result): Promise<Result>;
  /** Runs it until it gives something truthy, and gives that. */
  until<Result>(script: () => Result): Promise<NonNullable<Result>>;
  /** Clicks the button with these words, once it can be clicked. */
  click(words: string): Promise<void>;
  /** Performs WebDriver's input actions, which the page takes for a person's. */
  perform(...sources: object[]): Promise<void>;
}

/** In CI a missing WebKit fails the test. */
export function lacksWebKit(): boolean {
  return !findWebKit() && !process.env.CI;
}

async function command(url: string, method: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

function drive(session: string): WebKit {
  const evaluate = (script: () => unknown) =>
    command(`${session}/execute/sync`, 'POST', { script: `return (${script})()`, args: [] });
  return {
    evaluate,
    async until(script) {
      await expect.poll(() => evaluate(script), { ...PATIENCE, message: `${script}` }).toBeTruthy();
      return evaluate(script);
    },
    click: (words) =>
      expect(async () => {
        const query = { using: 'xpath', value: `//button[contains(., '${words}')]` };
        const [id] = Object.values(await command(`${session}/element`, 'POST', query));
        await command(`${session}/element/${id}/click`, 'POST', {});
      }).toPass(PATIENCE),
    perform: (...actions) => command(`${session}/actions`, 'POST', { actions }),
  };
}

/** Opens `url` in a browser of its own, which is gone when this returns. */
export async function inWebKit(url: string, use: (webkit: WebKit) => Promise<void>): Promise<void> {
  const program = findWebKit();
  if (!program) throw new Error('WebKit is not installed. `npm test` installs it.');
  const port = await getPort();
  const home = test.info().outputPath('webkit');
  const env = {
    ...process.env,
    LIBGL_ALWAYS_SOFTWARE: '1',
    GDK_BACKEND: 'x11',
    XDG_DATA_HOME: home,
  };
  // In a process group of its own, as xvfb-run passes no signal on to the screen or the browser.
  const driver = spawn('xvfb-run', ['-a', program, `--port=${port}`], {
    env,
    detached: true,
    stdio: 'ignore',
  });
  const ended = once(driver, 'exit');
  const root = `http://127.0.0.1:${port}`;
  try {
    await expect(() => command(`${root}/status`, 'GET')).toPass(PATIENCE);
    const { sessionId } = await command(`${root}/session`, 'POST', { capabilities: {} });
    const session = `${root}/session/${sessionId}`;
    await command(`${session}/url`, 'POST', { url });
    await use(drive(session));
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await ended;
  }
}
