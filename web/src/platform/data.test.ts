import * as v from 'valibot';
import { expect, test } from 'vitest';
import weapons from '../../../game-data/weapons.toml';
import { checkData } from './data';

test('a TOML file is imported as plain data', () => {
  expect(Object.keys(weapons as object)).not.toEqual([]);
});

test('bad data is refused by file and field', () => {
  const schema = v.strictObject({ parts: v.array(v.strictObject({ hz: v.number() })) });
  expect(() => checkData(schema, { parts: [{ hz: 1 }, { hz: 'high' }] }, 'mouse.toml')).toThrow(
    'mouse.toml: parts.1.hz: Invalid type: Expected number but received "high"',
  );
});
