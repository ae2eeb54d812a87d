// Serves the built site: compressed ahead of time, and cached for as long as each file allows.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { HTTPException } from 'hono/http-exception';
import { getMimeType } from 'hono/utils/mime';
import * as v from 'valibot';
import { ENGINE_LIST, ENGINES, KEPT_ENGINES } from '../../sim/src/frozen';
import type { EngineArchive } from './engine-archive';
import { PATHS, type SiteConfig, SiteConfigSchema } from './protocol';
import { ranges } from './ranges';

const PAGE = 'index.html';
/** These folders' file names change with their content. */
const NEVER_CHANGES = /^\/(assets|engines\/[^/]+)\//;

export async function readSiteConfig(file: string): Promise<SiteConfig> {
  // TextDecoder drops the byte order mark that some editors write.
  const text = new TextDecoder().decode(await readFile(file));
  const config = v.safeParse(v.pipe(v.string(), v.parseJson(), SiteConfigSchema), text);
  if (config.success) return config.output;
  throw new Error(`${file} is not a valid config:\n${v.summarize(config.issues)}`);
}

export function checkSite(folder: string): void {
  if (!existsSync(join(folder, PAGE))) throw new Error(`There is no built site in ${folder}.`);
}

interface Site {
  folder: string;
  config: SiteConfig;
  archive: EngineArchive;
  trustProxy: boolean;
}

async function page(c: Context, { folder, archive, trustProxy }: Site): Promise<Response> {
  // Chat apps show a link's picture only if its address is absolute.
  const picture = new URL('preview.jpg', c.req.url);
  if (trustProxy && c.req.header('X-Forwarded-Proto') === 'https') picture.protocol = 'https';
  // Written into the page, the list is there at once and offline, and holds no later engine.
  const kept = `<meta name="${KEPT_ENGINES}" content="${(await archive.refresh()).join(' ')}" />`;
  const html = (await readFile(join(folder, PAGE), 'utf8'))
    .replace('"preview.jpg"', () => `"${picture.href.replaceAll('"', '')}"`)
    .replace('</head>', `${kept}</head>`);
  return c.html(html);
}

/** The kept engines and then the site's, in the site's order. */
async function engineIds({ folder, archive }: Site): Promise<string[]> {
  const kept = await archive.refresh();
  const own: string[] = await readFile(join(folder, ENGINE_LIST), 'utf8').then(
    JSON.parse,
    () => [],
  );
  return [...kept.filter((id) => !own.includes(id)), ...own];
}

export function siteRoutes(site: Site): Hono {
  const { folder, config, archive } = site;
  const revalidate = etag();
  return new Hono()
    .use(async (c, next) => {
      const lasting = NEVER_CHANGES.test(c.req.path);
      await (lasting ? next() : revalidate(c, next));
      c.header('Vary', 'Accept-Encoding');
      c.header('Cache-Control', lasting && c.res.ok ? 'max-age=31536000, immutable' : 'no-cache');
    })
    .get(PATHS.config, (c) => c.json({ ...config, relay: './', signalling: [] }))
    .on('GET', ['/', `/${PAGE}`], compress(), (c) => page(c, site))
    .get(ENGINE_LIST, async (c) => c.json(await engineIds(site)))
    .get('*', ranges, serveStatic({ root: folder, precompressed: true }))
    .get(`${ENGINES}:id/:name`, compress(), async (c) => {
      const { id, name } = c.req.param();
      const file = await archive.read(id, name).catch(() => {
        throw new HTTPException(503);
      });
      return file ? c.body(file, 200, { 'Content-Type': getMimeType(name) ?? '' }) : c.notFound();
    });
}
