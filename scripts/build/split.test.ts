import { expect, test } from 'vitest';
import { botReplay, engineInParts, loadEngine, spinnerReplay } from '../engine';

const whole = await loadEngine();
const { catalog } = whole.engineInfo();

function setupFor(mode) {
  const arena = catalog.arenas.find(({ modes }) => modes.includes(mode.id));
  return {
    seed: 3,
    mode: mode.id,
    map: arena.id,
    rules: mode.rulesets[0].id,
    teams: mode.teams.find((teams) => arena.teams.includes(teams)),
    players: [{ name: 'Ada' }],
    bots: Array.from({ length: Math.min(mode.seats[1], 4) - 1 }, () => ({ level: 'hard' })),
  };
}

const playable = catalog.modes.filter(({ id }) =>
  catalog.arenas.some((it) => it.modes.includes(id)),
);
const ofSoldiers = playable.map(setupFor).filter((setup) => !whole.setupNeedsRest(setup));

test('the first part plays and records every mode of soldiers, and the next reads them', async () => {
  const { engine, load } = await engineInParts();
  expect(ofSoldiers.length).toBeGreaterThan(10);
  const recordings = ofSoldiers.map((setup) => {
    const session = engine.Session.alone(setup, 0);
    session.peerUp('1'.repeat(16), 0);
    for (let now = 0; now < 30_000; now += 100) {
      session.setControls(1, 0, now / 900, 0, true, false, true, true, false, false, false, false);
      session.advance(now);
      session.notices();
      session.killCam();
      session.frame(null);
    }
    return session.recording();
  });
  const ended = spinnerReplay(engine, { ...ofSoldiers[0], seconds: 5 });
  expect(whole.verifyReplay(ended).ticks).toBeGreaterThan(300);

  await load('replays');
  for (const recording of recordings) {
    expect(engine.replayNeedsRest(recording)).toBe(false);
    expect(engine.verifyReplay(recording)).toEqual(whole.verifyReplay(recording));

    const viewer = new engine.ReplayViewer(recording, 0);
    while (viewer.scan());
    viewer.seek(200, 0);
    expect(viewer.tick).toBe(200);
  }
});

test('armies need the rest, and with it play as the whole engine does', async () => {
  const bots = [{ level: 'hard' }, { level: 'hard' }];
  const replay = botReplay(whole, { mode: 'command', teams: 2, bots, seconds: 300 });

  const lacking = await engineInParts();
  await lacking.load('replays');
  expect(lacking.engine.replayNeedsRest(replay)).toBe(true);
  expect(() => lacking.engine.verifyReplay(replay)).toThrow(WebAssembly.RuntimeError);

  const { engine, load } = await engineInParts();
  await load('rest');
  await load('replays');
  expect(engine.verifyReplay(replay)).toEqual(whole.verifyReplay(replay));
  expect(engine.builtInDraft('desk')).toEqual(whole.builtInDraft('desk'));
});

test('vehicles need the rest, and with it play as the whole engine does', async () => {
  const bots = Array.from({ length: 4 }, () => ({ level: 'hard' }));
  const { engine, load } = await engineInParts();
  await load('replays');
  const replays = ['armour', 'mixed'].map((rules) => {
    const map = catalog.arenas.find((it) => it.parked && it.modes.includes('deathmatch')).id;
    return botReplay(whole, { mode: 'deathmatch', map, rules, teams: 2, bots, seconds: 20 });
  });
  expect(replays.map((replay) => engine.replayNeedsRest(replay))).toEqual([true, true]);

  await load('rest');
  for (const replay of replays) {
    expect(engine.verifyReplay(replay)).toEqual(whole.verifyReplay(replay));
  }
});

test('a take-over starts from a snapshot, and so needs the rest', async () => {
  const viewer = new whole.ReplayViewer(spinnerReplay(whole, { ...ofSoldiers[0], seconds: 5 }), 0);
  while (viewer.scan());
  const recording = whole.Session.takeOver(viewer, 200, 0, 'Bo', 0).recording();

  const { engine, load } = await engineInParts();
  await load('replays');
  expect(engine.replayNeedsRest(recording)).toBe(true);
  await load('rest');
  expect(engine.verifyReplay(recording)).toEqual(whole.verifyReplay(recording));
});
