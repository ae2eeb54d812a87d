// Continue and take-over in the modes that have vehicles.

import { expect, test } from 'vitest';
import { open, pass, STILL } from './testing.ts';

const ownBody = async (client) => {
  const { frame, ownSeat } = await client.pullFrame();
  const { x, y, vehicle } = frame.bodies.find(({ seat }) => seat === ownSeat);
  return { x, y, vehicle, tick: frame.status.tick };
};

/** Pushes the stick for a second, and gives how far the player's vehicle went. */
async function drive(client, moveX) {
  const from = await ownBody(client);
  client.setControls({ ...STILL, moveX });
  await pass(1000);
  const to = await ownBody(client);
  return Math.hypot(to.x - from.x, to.y - from.y);
}

test.each([
  ['tank-ball', 'baize', 2],
  ['frontline', 'attic', 2],
  ['race', 'carpet', 0],
])('a match of %s goes on from its recording, and from a bot’s seat', async (mode, map, teams) => {
  const { client, heard } = await open();
  const seats = { players: [{ name: 'Ann' }], bots: [{ level: 'normal' }] };
  await client.play({ seed: 1, mode, map, teams, rules: 'armour', ...seats });
  await pass(3200);
  await drive(client, 1);
  client.setPaused(true);
  await pass(200);
  const left = await ownBody(client);
  expect(left.vehicle).toBeDefined();
  const { bytes } = heard.recording.at(-1);

  await Promise.all([client.resume(bytes, { paused: true }), pass(200)]);
  expect(await ownBody(client)).toEqual(left);

  await client.watch(bytes);
  await Promise.all([client.takeOver({ tick: left.tick, seat: 1 }), pass(200)]);
  expect((await client.pullFrame()).ownSeat).toBe(1);
  expect(await drive(client, -1)).toBeGreaterThan(0.5);
  await client.stop();
  await Promise.all([client.verify(heard.recording.at(-1).bytes), pass(200)]);
});
