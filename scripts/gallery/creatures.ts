// Runs in the browser for `npm run gallery`: draws a portrait of every creature, on one sheet.

import type { CreatureInfo, CreatureRow } from '@tinfront/sim-worker';
import { SimClient } from '@tinfront/sim-worker/client';
import '../../web/src/ui/theme.css';
import { CREAM, INK } from '../../web/src/view/art/colours';
import { kindOf } from '../../web/src/view/render/horde/kinds/kinds';
import { createOffscreen } from '../../web/src/view/render/offscreen';
import { LETTERING } from '../../web/src/view/render/paint/brush';

const CELL = { width: 300, height: 270 };
const COLUMNS = 5;
const PITCH = -0.4;
const NORTH = -Math.PI / 2;

function rowOf({ id }: CreatureInfo, x: number, y: number): CreatureRow {
  return {
    ...{ id: 0, kind: id, x, y, z: 0, vx: 0, vy: 0, yaw: 0.85, health: 1, burning: false },
    ...{ act: 'moving', progress: 0, aimX: x, aimY: y, aimRadius: 0 },
  };
}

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
  offscreen.match.show({ ...arena, tiles: arena.tiles.map(() => floor) }, catalog);
  await offscreen.match.loadFor(frame);

  const sheet = document.createElement('canvas');
  sheet.width = CELL.width * COLUMNS;
  sheet.height = CELL.height * Math.ceil(catalog.creatures.length / COLUMNS);
  const pen = sheet.getContext('2d');
  if (!pen) throw new Error('The sheet has no pen.');
  Object.assign(pen, { font: `22px ${LETTERING}`, textAlign: 'center', lineJoin: 'round' });
  Object.assign(pen, { fillStyle: CREAM, strokeStyle: INK, lineWidth: 6 });
  const [x, y] = [arena.width / 2, arena.height / 2];
  const tiers = ['fodder', 'mid', 'heavy', 'boss'];
  const creatures = catalog.creatures.toSorted(
    (a, b) => tiers.indexOf(a.tier) - tiers.indexOf(b.tier),
  );
  for (const [index, info] of creatures.entries()) {
    const height = kindOf(info.id, info.tier).height * (0.14 + info.radius * 2);
    const away = Math.max(0.7 + info.radius * 5, 0.4 + height * 1.95);
    const z = height * 0.45 + (info.floats ? 0.45 : 0) - away * Math.sin(PITCH);
    await offscreen.match.setView({
      x,
      y: y + away * Math.cos(PITCH),
      z,
      yaw: NORTH,
      pitch: PITCH,
    });
    offscreen.match.cut();
    const bare = { bodies: [], pickups: [], markers: [], fixtures: [], events: [] };
    offscreen.match.push({ ...frame, ...bare, creatures: [rowOf(info, x, y)] }, 0, 0);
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
