// Weapons and kinds are data, so the page follows their `look` and `sound` and names none by id.

import { expect, test } from 'vitest';
import { engineInfo } from '../../../core-rs/wasm/pkg/engine.js';

const SOURCES = import.meta.glob(
  [
    '../**/*.{ts,tsx}',
    '../../../workers/*/src/**/*.ts',
    '!**/*{.test,testing,.fixture,sampleFrame}.{ts,tsx}',
    // The adapter's fixed table is of version 1.0's content.
    '!**/legacy*',
    '!**/legacy*/**',
  ],
  { query: '?raw', import: 'default', eager: true },
);

const { catalog } = engineInfo();
const IDS = [...catalog.weapons, ...catalog.kinds].map(({ id }) => id);

/** Ids that are also the name of something else: a device, a kind of projectile, a tile's prop. */
const HOMONYMS = new Set([
  ...['mouse', 'grenade', 'mine', 'smoke', 'cinder', 'soldier', 'acid'],
  // The screen of replays, a badge's shape, and a shotgun's spent case.
  ...['library', 'tower', 'shell'],
  // An icon, and a shape of which looks are made.
  ...['shield', 'drum'],
  ...catalog.kinds.filter(({ scenery }) => scenery).map(({ id }) => id),
]);

/** The lines that name an id. A look may be asked for by name, as the title's parade does. */
function offences(source) {
  const plain = IDS.filter((id) => !HOMONYMS.has(id)).join('|');
  const named = new RegExp(`['"\`](${plain})['"\`]`);
  const ofContent = new RegExp(
    `(weapon|[kK]inds?\\W*\\b(\\w+\\W+)?id)\\w*\\W{1,8}['"](${IDS.join('|')})['"]`,
  );
  return source
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '')
    .replace(/([lL]ook\w*)(\(|: )'[\w-]+'/g, '$1')
    .split('\n')
    .filter((line) => named.test(line) || ofContent.test(line));
}

test('the check knows an id from a look and from a word that is only spelt like one', () => {
  const named = ["if (id === 'drone')", "row.weapon === 'mine'", "kind.id === 'glass'"];
  const innocent = ["lookOf('drone')", "device === 'mouse'", "shot.kind === 'mine'", "// 'drone'"];
  expect(offences([...named, ...innocent].join('\n'))).toEqual(named);
});

test('no source names a weapon or a kind by its id', () => {
  expect(Object.keys(SOURCES).length).toBeGreaterThan(300);
  const found = Object.entries(SOURCES).flatMap(([path, source]) =>
    offences(source).map((line) => `${path}: ${line.trim()}`),
  );
  expect(found).toEqual([]);
});
