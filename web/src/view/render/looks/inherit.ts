// Joins a look's file to the one that it is `like`. docs/looks.md explains the fields.

import * as v from 'valibot';
import { checkData } from '../../../platform/data';

type Table = Record<string, unknown>;
export type LookFiles = ReadonlyMap<string, () => Promise<unknown>>;

const Entries = v.optional(v.record(v.string(), v.unknown()), {});
const File = v.looseObject({
  like: v.optional(v.string()),
  repaints: v.optional(v.record(v.string(), v.string()), {}),
  drops: v.optional(v.array(v.string()), []),
  paints: Entries,
  parts: Entries,
});
/** The fields that hold the name of a paint, or a list of them. */
const PAINTED = new Set(['paint', 'hub', 'chips']);

/** Throws an error that names the file and the field. `through` names the looks that are like it. */
export async function inherit(
  name: string,
  files: LookFiles,
  through: readonly string[] = [],
): Promise<Table & Record<'paints' | 'parts', Table>> {
  const file = `${name}.toml`;
  const { like, repaints, drops, ...own } = checkData(File, await files.get(name)?.(), file);
  if (like === undefined) return own;
  if (!files.has(like)) throw new Error(`${file}: like: No folder has a look named "${like}"`);
  if (through.includes(name)) throw new Error(`${file}: like: "${like}" goes round in a circle`);
  const base = repainted(await inherit(like, files, [...through, name]), repaints);
  for (const part of drops) {
    if (!base.parts[part]) throw new Error(`${file}: drops: "${like}" has no part "${part}"`);
    delete base.parts[part];
  }
  const [paints, parts] = [
    { ...base.paints, ...own.paints },
    { ...base.parts, ...own.parts },
  ];
  return { ...base, ...own, paints, parts };
}

/** A deep copy, with each paint changed at most once. */
function repainted<Data>(data: Data, repaints: Record<string, string>): Data {
  const swap = (paint: string): string => repaints[paint] ?? paint;
  return JSON.parse(JSON.stringify(data), (field, value) => {
    if (!PAINTED.has(field)) return value;
    return Array.isArray(value) ? value.map(swap) : swap(value);
  });
}
