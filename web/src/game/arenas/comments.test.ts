import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInDraft, readDraft, surveyDraft } from '../../../../core-rs/wasm/pkg/engine.js';
import { resize } from '../../features/editor/model/regions';
import { bench } from '../../features/editor/model/testing';
import { commentsIn, withComments } from './comments';

const FILE = `# Drawn for the club's evening.
name = "Yard #2" # short, for the picker
# Not "desk": it is too dark.
theme = "felt"
modes = ["deathmatch"]
teams = [0]

# Walls are #.
tiles = '''
#......
._.../.
.......
''' # seven by three

spawns = [
  # West
  [1.5, 0.5], [0.5, 2.5], # by the wall
  # East
  [6.5, 2.5],
]
rules = [
  { when = [1.5, 1.5], do = "lock", at = [[5.5, 1.5]], for = 2 }, # the trap
  { when = [1.5, 1.5], do = "unlock", at = [[5.5, 1.5]] }, # the way out
]

# To do: pads.
`;

const plain = (file: string) => surveyDraft(readDraft(file)).text;
const resaved = (file: string) => withComments(plain(file), commentsIn(file));
const said = (file: string) => commentsIn(file).map(({ text }) => text);

test('a file comes back with each comment where it was', () => {
  expect(said(FILE)).toHaveLength(11);
  expect(resaved(FILE)).toBe(FILE);
  expect(resaved(`\ufeff${FILE.replaceAll('\n', ' \r\n')}`)).toBe(FILE);
});

test('a comment follows its entry through edits, and outlasts it', () => {
  const draft = { ...readDraft(FILE), comments: commentsIn(FILE) };
  const { editing, take, drag, now } = bench('.', 'off', draft);
  take('spawn');
  drag('brush', [6, 2], [4, 2]);
  editing.change((blueprint) => resize(blueprint, { width: 9, height: 3 }));
  drag('erase', [2, 1]);
  drag('erase', [1, 2]);
  const saved = withComments(surveyDraft(now()).text, now().comments);
  expect(saved).toContain(
    '# by the wall\nspawns = [\n  # West\n  [2.5, 0.5],\n  # East\n  [5.5, 2.5],',
  );
  expect(said(saved).sort()).toEqual(said(FILE).sort());
});

test('comments under headings go with their rule or their field', () => {
  const headed = `${FILE.slice(0, FILE.indexOf('rules ='))}
# first
[[rules]]
at = [[5.5, 1.5]]
when = [1.5, 1.5] # the plate
do = "unlock"

# second
[[rules]]
when = [3, 0]
within = 1
do = "unlock"
at = [[5.5, 1.5]]

[vision] # murky
fog = true
`;
  const saved = resaved(headed);
  expect(saved).toMatch(
    /# first\n {2}\{ when = \[1.5, 1.5\].* # the plate\n {2}# second\n {2}\{ when = \[3, 0\]/,
  );
  expect(saved).toContain('# murky\nvision = { fog = true }');
});

test('comments on any lines of any arena all come back, change no value, and then stay put', () => {
  const remark = fc.tuple(fc.nat(), fc.boolean(), fc.stringMatching(/^[a-z#"'[\]{}=,\\é]{0,8}$/));
  const arena = fc.constantFrom('dollhouse', 'chess', 'railway');
  fc.assert(
    fc.property(arena, fc.array(remark, { maxLength: 30 }), (id, remarks) => {
      const text = surveyDraft(builtInDraft(id)).text;
      const lines = text
        .replace(/'''[\s\S]*'''/, (tiles) => tiles.replaceAll('\n', '\0'))
        .split('\n');
      const byLine = new Map(remarks.map(([at, ...rest]) => [at % lines.length, rest]));
      for (const [at, [trails, words]] of byLine) {
        lines[at] = trails ? `${lines[at]} #${words}` : `#${words}\n${lines[at]}`;
      }
      const saved = resaved(lines.join('\n').replaceAll('\0', '\n'));
      expect(said(saved).sort()).toEqual([...byLine.values()].map(([, it]) => `#${it}`).sort());
      expect(plain(saved)).toBe(text);
      expect(said(resaved(saved))).toEqual(said(saved));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a comment from a damaged backup cannot add a field', () => {
  const forged = [{ key: 'name', trails: true, text: '#\nblurb = "x"' }, null];
  expect(withComments(plain(FILE), forged)).toBe(plain(FILE));
});
