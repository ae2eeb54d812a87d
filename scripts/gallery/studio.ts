// Runs in the browser for `npm run gallery`: draws each arena whole, as a match on it starts.

import { SimClient } from '@tinfront/sim-worker/client';
import '../../web/src/ui/theme.css';
import { chosen } from '../../web/src/game/plan';
import { setupFor } from '../../web/src/game/setup';
import { defaultPlan, suitPlan, withMode } from '../../web/src/game/suitPlan';
import { createStage } from '../../web/src/view/render/stage';

const client = await SimClient.create();
const { match } = createStage(document.body, { quality: 'high', reducedMotion: false });
await document.fonts.ready;

/** The ids of the arenas for armies, or of the rest. */
export function arenasFor(armies: boolean): string[] {
  return client.catalog.arenas.filter(({ starts }) => !!starts === armies).map(({ id }) => id);
}

/** Gives a JPEG of an arena, as a data address. */
export async function photograph(map: string): Promise<string> {
  const { catalog } = client;
  const { modes, seats, parked } = chosen(catalog.arenas, map);
  const [mode = ''] = modes;
  const usual = withMode(defaultPlan(catalog), catalog, mode);
  const parks = catalog.rulesets.find(({ vehicles }) => parked && vehicles === 'parked');
  const [rules, side] = [parks?.id ?? usual.rules, Math.max(4, seats / 2)];
  const plan = {
    ...usual,
    map,
    rules,
    format: [side, side],
    vision: { ...usual.vision, fog: false },
  };
  const { arena } = await client.play(setupFor(suitPlan(plan, catalog), catalog, [], null, 1));
  const { frame } = await client.pullFrame();
  await client.stop();
  match.show(arena, catalog);
  await match.loadFor(frame);
  if (frame.armies.length > 0) {
    const camera = { x: arena.width / 2, y: 0.53 * arena.height, reach: 0.48 * arena.height };
    const nothing = { hovered: undefined, ghost: null, aim: null, line: null, marks: [] };
    match.setCommandView({ ...nothing, camera, selected: new Set() });
  }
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
