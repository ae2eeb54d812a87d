// Lets the page and its tests import a TOML file as plain data, so that no parser is shipped.

import { parse } from 'smol-toml';
import type { Plugin } from 'vite';

export function toml(): Plugin {
  return {
    name: 'toml',
    transform: {
      filter: { id: /\.toml$/ },
      handler: (text) => ({ code: `export default ${JSON.stringify(parse(text))}`, map: null }),
    },
  };
}
