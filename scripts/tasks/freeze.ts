// npm run engine:freeze: keeps the present engine in the site, so that its replays always play.

import { buildUnlessAsBuilt } from '../build/engine';
import { freezeEngine } from '../build/freeze';

export default async function freeze(args: string[]): Promise<void> {
  await buildUnlessAsBuilt(args);
  await freezeEngine();
}
