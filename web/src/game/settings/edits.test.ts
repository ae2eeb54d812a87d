import * as v from 'valibot';
import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS } from './bindings';
import { EditSchema, withEdit } from './edits';

test('a key that an earlier version left in the journal is a soldier’s', () => {
  const left = v.parse(EditSchema, { kind: 'bind', action: 'fire', place: 'main', code: 'KeyL' });
  expect(withEdit({ bindings: DEFAULT_BINDINGS }, left)).toMatchObject({
    bindings: { fire: { main: 'KeyL' } },
  });
});
