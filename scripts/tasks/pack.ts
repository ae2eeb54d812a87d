// What npm runs before it packs: a build whose engine is frozen in the package, not in the checkout.

import { buildUnlessAsBuilt } from '../build/engine';
import { buildSite } from '../build/site';

export default async function pack(args: string[]): Promise<void> {
  await buildUnlessAsBuilt(args);
  await buildSite({ packed: true });
}
