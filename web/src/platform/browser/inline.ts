// The oldest browsers that the game runs in, and the build step that puts their check in the page.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Plugin, transformWithOxc } from 'vite';

export const MINIMUMS = {
  safari: '16.4',
  chrome: '123',
  firefox: '125',
  // The first of each that is built on that Chrome or a later one.
  samsung: '27',
  opera: '109',
  operaAndroid: '82',
};

export async function supportScript(): Promise<string> {
  const file = join(import.meta.dirname, 'support.ts');
  const { code } = await transformWithOxc(await readFile(file, 'utf8'), file);
  // A minifier would bring in newer syntax.
  const bare = code.replace(/^\s*(\/\/.*|\/\*\*.*\*\/)?\s*/gm, '');
  return `(function(MINIMUMS){${bare}})(${JSON.stringify(MINIMUMS)})`;
}

export const checkSupport: Plugin = {
  name: 'check-support',
  transformIndexHtml: async () => [
    { tag: 'script', children: await supportScript(), injectTo: 'body' },
  ],
};
