// Runs in the browser for `npm run gallery`: draws each arena whole, as a match on it starts.

import { SimClient } from '@tinfront/sim-worker/client';
import '../../web/src/ui/theme.css';
import { defaultPlan, setupFor, suitPlan } from '../../web/src/game/plan';
import { createStage } from '../../web/src/view/render/stage';

const client = await SimClient.create();
const { match } = createStage(document.body, { quality: 'high', reducedMotion: false });
await document.fonts.ready;

export const arenas = client.catalog.arenas.map(({ id }) => id);

/** Gives a JPEG of an arena, as a data address. */
export async function photograph(map: string): Promise<string> {
  const { catalog } = client;
  const usual = defaultPlan(catalog);
  const plan = { ...usual, map, format: [4, 4], vision: { ...usual.vision, fog: false } };
  const { arena } = await client.play(setupFor(suitPlan(plan, catalog), catalog, [], null, 1));
  const { frame } = await client.pullFrame();
  await client.stop();
  match.show(arena, catalog);
  // With nobody to follow, the camera takes in the whole arena. Once in play, nobody is dropping in.
  match.push(
    { ...frame, events: [], status: { ...frame.status, phase: 'playing', eyes: undefined } },
    0,
    0,
  );
  // The second draw is late enough for the lamps to have come up.
  for (const now of [0, 250]) match.draw(now, null);
  const canvas = document.querySelector('canvas');
  if (!canvas) throw new Error('The stage has no canvas.');
  return canvas.toDataURL('image/jpeg', 0.72);
}
