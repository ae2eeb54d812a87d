// Finds a look by the name of its file in game-data/looks. Those at the top level come with the
// page, and those in a folder are downloaded when first wanted.

import { byName } from '../../../platform/data';
import { type Look, makeLook } from './look';

const data = byName<unknown>(
  import.meta.glob('../../../../../game-data/looks/*.toml', { import: 'default', eager: true }),
);
const looks = new Map<string, Look>();

export async function lookNames(): Promise<string[]> {
  const { BODY_LOOKS } = await import('./downloads');
  return [...new Set([...data.keys(), ...BODY_LOOKS.keys()])];
}

/** Adds a look that is not among the files. Throws if the data is not a look. */
export function addLook(name: string, look: unknown): void {
  looks.set(name, makeLook(look, `${name}.toml`));
}

/** Undefined if there is no such look, or it has yet to be downloaded. */
export function findLook(name: string): Look | undefined {
  if (!looks.has(name) && data.has(name)) addLook(name, data.get(name));
  return looks.get(name);
}

/** A look that comes with the page. */
export function lookOf(name: string): Look {
  const look = findLook(name);
  if (!look) throw new Error(`game-data/looks has no ${name}.toml.`);
  return look;
}

/** For a look that has no file, such as one that only a later engine names. */
export function standIn(): Look {
  return lookOf('stand-in');
}

export async function loadLook(name: string): Promise<Look> {
  const download = !findLook(name) && (await import('./downloads')).BODY_LOOKS.get(name);
  if (download) data.set(name, await download());
  return findLook(name) ?? standIn();
}
