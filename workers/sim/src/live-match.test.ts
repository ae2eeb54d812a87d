// A commander alone: the speed of the match, and orders given while it stands still.

import { expect, test } from 'vitest';
import { open, pass, tickOf } from './testing.ts';

async function commanding() {
  const opened = await open();
  const sides = { teams: 2, players: [{ name: 'Ann' }], bots: [{ level: 'bystander' }] };
  await opened.client.play({
    seed: 1,
    mode: 'command',
    map: 'bookends',
    rules: 'arsenal',
    ...sides,
  });
  await pass(3100);
  return opened;
}

test('the clock runs at the chosen speed, within those on offer', async () => {
  const { client } = await commanding();
  for (const [speed, ticks] of [
    [0.5, 30],
    [2, 120],
    [100, 120],
  ]) {
    client.setSpeed(speed);
    const before = await tickOf(client);
    await pass(1000);
    expect(Math.abs((await tickOf(client)) - before - ticks)).toBeLessThanOrEqual(1);
  }
});

test('an order given in a pause is paid for at once, and outlives the worker', async () => {
  const { client, workers, heard } = await commanding();
  client.setPaused(true);
  const { frame } = await client.pullFrame();
  const { id } = frame.bodies.find(({ friendly }) => friendly);
  await client.order({ bodies: [id], verb: { train: 'sapper' }, queued: false });
  await pass(1000);
  const paused = (await client.pullFrame()).frame;
  expect(paused.armies[0].tin).toBeLessThan(frame.armies[0].tin);
  expect(paused.status.tick - frame.status.tick).toBeLessThanOrEqual(3);

  workers[0].crash();
  await pass(500);
  expect(heard.replaced).toHaveLength(1);
  expect((await client.pullFrame()).frame.queues).toHaveLength(1);
});
