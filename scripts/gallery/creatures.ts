// Runs in the browser for `npm run gallery`: draws a portrait of every creature, on one sheet.

import { SimClient } from '@tinfront/sim-worker/client';
import '../../web/src/ui/theme.css';
import { CREAM, INK } from '../../web/src/view/art/colours';
import { loadLook } from '../../web/src/view/render/looks/library';
import { createOffscreen } from '../../web/src/view/render/offscreen';
import { LETTERING } from '../../web/src/view/render/paint/brush';
import { stagedBody } from '../staged';

const CELL = { width: 300, height: 270 };
const TIERS = ['fodder', 'mid', 'heavy', 'boss'];
const COLUMNS = 5;
const PITCH = -0.4;
const NORTH = -Math.PI / 2;

/** Gives a JPEG, as a data address. */
export async function photographCreatures(): Promise<string> {
  const client = await SimClient.create();
  const { catalog } = client;
  const { arena } = await client.play({
    ...{ seed: 1, mode: 'survival', map: 'sandpit', rules: 'arsenal', teams: 1 },
    ...{ players: [{ name: 'Gallery' }], bots: [], options: { vision: { fog: false } } },
  });
  const { frame } = await client.pullFrame();
  await client.stop();
  const offscreen = await createOffscreen(CELL, {
    quality: 'high',
    reducedMotion: true,
    fieldOfView: 70,
  });
  const floor = arena.props.findIndex(({ piece }) => piece === 'floor');
  const tiles = arena.tiles.map(() => floor);
  offscreen.match.show({ ...arena, tiles, relief: undefined }, catalog);
  await offscreen.match.loadFor(frame);

  const creatures = TIERS.flatMap((tier) => catalog.kinds.filter((kind) => kind.tier === tier));
  const sheet = document.createElement('canvas');
  sheet.width = CELL.width * COLUMNS;
  sheet.height = CELL.height * Math.ceil(creatures.length / COLUMNS);
  const pen = sheet.getContext('2d');
  if (!pen) throw new Error('The sheet has no pen.');
  Object.assign(pen, { font: `22px ${LETTERING}`, textAlign: 'center', lineJoin: 'round' });
  Object.assign(pen, { fillStyle: CREAM, strokeStyle: INK, lineWidth: 6 });
  const [x, y] = [arena.width / 2, arena.height / 2];
  for (const [index, info] of creatures.entries()) {
    const look = await loadLook(info.look);
    const height = look.height * (0.14 + info.radius * 2);
    const away = Math.max(0.7 + info.radius * 5, 0.4 + height * 1.95);
    const z = height * 0.45 + (look.gait.hover ? 0.45 : 0) - away * Math.sin(PITCH);
    await offscreen.match.setView({
      x,
      y: y + away * Math.cos(PITCH),
      z,
      yaw: NORTH,
      pitch: PITCH,
    });
    offscreen.match.cut();
    const bare = { pickups: [], markers: [], fixtures: [], events: [] };
    const body = stagedBody({ kind: catalog.kinds.indexOf(info), x, y, yaw: 0.85 });
    offscreen.match.push({ ...frame, ...bare, bodies: [body] }, 0, 0);
    offscreen.match.draw(0, null);
    const [left, top] = [(index % COLUMNS) * CELL.width, Math.floor(index / COLUMNS) * CELL.height];
    pen.drawImage(offscreen.canvas, left, top);
    pen.strokeRect(left, top, CELL.width, CELL.height);
    const label = [info.name, left + CELL.width / 2, top + CELL.height - 14] as const;
    pen.strokeText(...label);
    pen.fillText(...label);
  }
  offscreen.dispose();
  return sheet.toDataURL('image/jpeg', 0.82);
}
