// npm run build: the static site in web/dist, and the tinfront command. It also runs after packing,
// whose site counts its engine as frozen although the checkout has not kept it.

import { buildUnlessAsBuilt } from '../build/engine';
import { buildSite } from '../build/site';

export default async function build(args: string[] = []): Promise<void> {
  await buildUnlessAsBuilt(args);
  await buildSite();
}
