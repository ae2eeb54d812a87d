// npm run gallery: redraws the pictures for docs/arenas.md, docs/creatures.md and docs/army-looks.md.
// Takes `arenas`, `command`, `creatures` or `factions`, to draw only those.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { JSHandle, Page } from '@playwright/test';
import { createServer } from 'vite';
import { launchChromium } from '../browser';
import { chosen } from '../chosen';
import type * as Creatures from '../gallery/creatures';
import type * as Factions from '../gallery/factions';
import type * as Studio from '../gallery/studio';
import { ROOT } from '../paths';

const BLANK = '<!doctype html><body style="position: fixed; inset: 0; margin: 0">';

function load<Module>(page: Page, file: string): Promise<JSHandle<Module>> {
  const address = `/@fs/${join(ROOT, 'scripts/gallery', file)}`;
  // As text, because the loader of this script would rewrite an import in a function.
  return page.evaluateHandle(`import(${JSON.stringify(address)})`) as Promise<JSHandle<Module>>;
}

async function save(picture: string, file: string): Promise<void> {
  await writeFile(join(ROOT, 'docs', file), await (await fetch(picture)).bytes());
}

async function arenas(page: Page): Promise<void> {
  await photographArenas(page, false);
}

async function command(page: Page): Promise<void> {
  await photographArenas(page, true);
}

async function photographArenas(page: Page, forArmies: boolean): Promise<void> {
  const studio = await load<typeof Studio>(page, 'studio.ts');
  await mkdir(join(ROOT, 'docs/arenas'), { recursive: true });
  for (const id of await studio.evaluate(({ arenasFor }, it) => arenasFor(it), forArmies)) {
    await save(
      await studio.evaluate(({ photograph }, map) => photograph(map), id),
      `arenas/${id}.jpg`,
    );
  }
}

async function creatures(page: Page): Promise<void> {
  const studio = await load<typeof Creatures>(page, 'creatures.ts');
  await save(await studio.evaluate((it) => it.photographCreatures()), 'creatures.jpg');
}

async function factions(page: Page): Promise<void> {
  const studio = await load<typeof Factions>(page, 'factions.ts');
  await mkdir(join(ROOT, 'docs/factions'), { recursive: true });
  for (const id of await studio.evaluate(({ factions }) => factions))
    await save(
      await studio.evaluate(({ photograph }, it) => photograph(it), id),
      `factions/${id}.jpg`,
    );
}

export default async function gallery(args: string[]): Promise<void> {
  const parts = chosen({ arenas, command, creatures, factions }, args);
  const browser = await launchChromium();
  const vite = await createServer({
    configFile: join(ROOT, 'web/vite.config.ts'),
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  try {
    await vite.listen();
    const address = `${vite.resolvedUrls?.local[0]}studio`;
    const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
    await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: BLANK }));
    await page.goto(address);
    for (const [, draw] of parts) await draw(page);
  } finally {
    await browser.close();
    await vite.close();
  }
}
