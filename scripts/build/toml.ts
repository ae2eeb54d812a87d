// Lets the page and its tests import a TOML file as plain data, so that no parser is shipped.
// `?only=TABLE` and `?without=TABLE` split a file, so that one of its tables can load later.

import { parse } from 'smol-toml';
import type { Plugin } from 'vite';
import { checkSounds } from '../../web/src/view/audio/schema.ts';

/** The page ships no schema for sounds, so a bad file must stop the build. */
const SOUNDS = /game-data\/sounds\/.*/;

function partOf(data: Record<string, unknown>, path: string): Record<string, unknown> {
  const [, split, table] = /\?(only|without)=(\w+)$/.exec(path) ?? [];
  const wanted = ([key]: [string, unknown]): boolean => (key === table) === (split === 'only');
  return Object.fromEntries(Object.entries(data).filter(wanted));
}

export function toml(): Plugin {
  return {
    name: 'toml',
    transform: {
      filter: { id: /\.toml(\?(only|without)=\w+)?$/ },
      handler(text, path) {
        const data = partOf(parse(text), path);
        const sounds = SOUNDS.exec(path);
        if (sounds) checkSounds(data, sounds[0]);
        return { code: `export default ${JSON.stringify(data)}`, map: null };
      },
    },
  };
}
