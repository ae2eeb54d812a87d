// The files of game-data/looks/weapons, and what the HUD and the controls need of them. The
// renderer reads the rest, so that this loads without it.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { byName, checkData } from '../../platform/data';
import { disc } from '../../ui/disc';
import { type Coat, PAINT } from './Painted';

/** An icon is 24 units tall. */
export type Picture = readonly [width: number, ...coats: Coat[]];

const FILES = byName(
  import.meta.glob<unknown>('../../../../game-data/looks/weapons/*.toml', {
    query: '?without=held',
    import: 'default',
    eager: true,
  }),
);

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const CoatData = v.strictObject({
  paint: v.pipe(
    v.string(),
    v.transform((paint) => (Object.hasOwn(PAINT, paint) ? PAINT[paint as 'ink'] : paint)),
    v.regex(/^(none|#[\da-f]{6})$/i, 'Expected an icon paint, or a colour such as "#ff8a24"'),
  ),
  path: v.optional(v.pipe(v.string(), v.maxLength(1000)), ''),
  disc: v.optional(v.strictTuple([upTo(72), upTo(24), upTo(12)])),
});

export const WeaponArt = v.object({
  /** How hard it kicks and how brightly it flashes, about 1. */
  kick: v.optional(upTo(4), 1),
  icon: v.optional(
    v.strictObject({ width: upTo(72), coats: v.pipe(v.array(CoatData), v.maxLength(16)) }),
  ),
});

/** Whatever shows an icon reads this, and so is drawn again when more files have come. */
const downloaded = signal<ReadonlyMap<string, unknown>>(new Map());

/** Until this resolves, the kits' and vehicles' weapons have the default look. */
export async function loadKitWeapons(): Promise<void> {
  downloaded.value = (await import('./kitWeapons')).KIT_WEAPONS;
}

const checked = new Map<string, { kick: number; picture: Picture | undefined }>();

/** A look's name and its data, without `[held]`. One that has no file gets the default. */
export function weaponFile(look: string): [name: string, data: unknown] {
  const data = FILES.get(look) ?? downloaded.value.get(look);
  return data ? [look, data] : ['default', FILES.get('default')];
}

function artOf(look: string): { kick: number; picture: Picture | undefined } {
  const [name, data] = weaponFile(look);
  const known = checked.get(name);
  if (known) return known;
  const { kick, icon } = checkData(WeaponArt, data, `weapons/${name}.toml`);
  const coats = (icon?.coats ?? []).map(
    (coat): Coat => [coat.paint, coat.path + (coat.disc ? disc(...coat.disc) : '')],
  );
  checked.set(name, { kick, picture: icon && [icon.width, ...coats] });
  return artOf(look);
}

export function weaponKick(look: string): number {
  return artOf(look).kick;
}

export function weaponIcon(look: string): Picture | undefined {
  return artOf(look).picture;
}
