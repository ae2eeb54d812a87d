// What npm runs in its temporary clone when someone installs Tinfront from a git URL.

import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths';
import { read } from '../shell';
import pack from './pack';

/**
 * With --global, npm 11 leaves a link to the clone where the package belongs, deletes the clone,
 * and then fails to unpack through the link. It needs an empty folder there.
 */
function unlinkClone(): void {
  const { npm_config_global: isGlobal, npm_package_resolved: packing = '' } = process.env;
  // A folder that was linked on purpose is not being packed, so its path is not given here.
  if (isGlobal !== 'true' || !existsSync(packing)) return;
  const place = join(read('npm', ['root', '--global']), 'tinfront');
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync(ROOT)) return;
  unlinkSync(place);
  mkdirSync(place);
}

export default async function prepare(): Promise<void> {
  await pack([]);
  unlinkClone();
}
