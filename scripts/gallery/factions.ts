// Runs in the browser for `npm run gallery`: lines up each faction's buildings and units, and names them.

import type { BodyRow, Catalog, KindInfo } from '@tinfront/sim-worker';
import { SimClient } from '@tinfront/sim-worker/client';
import '../../web/src/ui/theme.css';
import { CREAM, INK } from '../../web/src/view/art/colours';
import { createOffscreen } from '../../web/src/view/render/offscreen';
import { LETTERING } from '../../web/src/view/render/paint/brush';
import type { Offscreen } from '../../web/src/view/render/types';
import { stagedBody } from '../staged';

const SIZE = { width: 1200, height: 500 };
/** In tiles: half the picture's height, the room between buildings, and a unit's share of its row. */
const LAYOUT = { reach: 5.7, gap: 0.55, unit: 2.9 };
/** How far south of the picture's middle each row stands, and how high a flyer is shown. */
const ROWS = { buildings: -1.7, units: 4, flyer: 0.7 };

const client = await SimClient.create();
const { catalog } = client;
const { arena } = await client.play({
  ...{ seed: 1, mode: 'command', map: 'hedgerows', rules: 'arsenal', teams: 2 },
  ...{ players: [{ name: 'Gallery' }], bots: [{ level: 'easy' }] },
  options: { vision: { fog: false } },
});
const { frame } = await client.pullFrame();
await client.stop();
const middle = { x: arena.width / 2, y: arena.height / 2 };

export const factions = catalog.factions.map(({ id }) => id);

/** Each kind takes `widthOf` tiles of a row that is centred in the picture. */
function lineUp(places: number[], south: number, widthOf: (kind: KindInfo) => number): BodyRow[] {
  const kinds = places.map((place) => catalog.kinds[place] as KindInfo);
  let left = middle.x - kinds.reduce((sum, kind) => sum + widthOf(kind), 0) / 2;
  return kinds.map((kind, nth) => {
    left += widthOf(kind);
    const place = { x: left - widthOf(kind) / 2, y: middle.y + south, yaw: 0.7, hull: 0.7 };
    const z = kind.gait === 'air' ? ROWS.flyer : 0;
    return stagedBody({ ...place, z, id: places[nth], kind: places[nth] });
  });
}

function bodiesOf({ units, buildings }: Catalog['factions'][number], colour: number): BodyRow[] {
  return [
    ...lineUp(buildings, ROWS.buildings, ({ army }) => (army?.size ?? 0) + LAYOUT.gap),
    ...lineUp(units, ROWS.units, () => LAYOUT.unit),
  ].map((body) => ({ ...body, colour, owner: frame.status.seat }));
}

function captioned({ canvas, match }: Offscreen, bodies: readonly BodyRow[]): string {
  const sheet = Object.assign(document.createElement('canvas'), SIZE);
  const pen = sheet.getContext('2d');
  if (!pen) throw new Error('The sheet has no pen.');
  pen.drawImage(canvas, 0, 0);
  Object.assign(pen, { font: `16px ${LETTERING}`, textAlign: 'center', lineJoin: 'round' });
  Object.assign(pen, { fillStyle: CREAM, strokeStyle: INK, lineWidth: 5 });
  for (const { kind, x, y } of bodies) {
    const { name, army } = catalog.kinds[kind] as KindInfo;
    const at = match.project(x, y + (army?.size ?? 1.8) / 2, 0, { x: 0, y: 0 });
    pen.strokeText(name, at.x, at.y + 20);
    pen.fillText(name, at.x, at.y + 20);
  }
  return sheet.toDataURL('image/jpeg', 0.72);
}

/** Gives a JPEG of a faction, as a data address. */
export async function photograph(id: string): Promise<string> {
  const place = factions.indexOf(id);
  const faction = catalog.factions[place];
  if (!faction) throw new Error(`There is no faction "${id}".`);
  const offscreen = await createOffscreen(SIZE, { quality: 'high', reducedMotion: true });
  const { match } = offscreen;
  const floor = arena.props.findIndex(({ piece }) => piece === 'floor');
  match.show({ ...arena, tiles: arena.tiles.map(() => floor), relief: undefined }, catalog);
  const nothing = { hovered: undefined, ghost: null, aim: null, line: null, marks: [] };
  const camera = { ...middle, reach: LAYOUT.reach };
  match.setCommandView({ ...nothing, camera, selected: new Set() });
  const bodies = bodiesOf(faction, place % 2);
  await match.loadFor({ ...frame, bodies });
  const bare = { markers: [], fixtures: [], events: [], crews: [], tasks: [] };
  match.push({ ...frame, ...bare, bodies, status: { ...frame.status, phase: 'playing' } }, 0, 0);
  // The second draw is late enough for the lamps to have come up.
  for (const now of [0, 250]) match.draw(now, null);
  const picture = captioned(offscreen, bodies);
  offscreen.dispose();
  return picture;
}
