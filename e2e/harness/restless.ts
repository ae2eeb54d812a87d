// Matches of a player who never keeps still, whose links are too long for a chat.

import type { Setup } from '@tinfront/sim-worker';
import type { Engine } from '../../scripts/engine';

/** Ada against seven bots that never shoot, for forty seconds. */
export function brawl(engine: Engine): Setup {
  const [{ id: map }] = engine.engineInfo().catalog.arenas;
  const bots = Array.from({ length: 7 }, () => ({ level: 'bystander' }));
  const rules = { mode: 'deathmatch', rules: 'one-shot', teams: 0, seconds: 40 };
  return { seed: 2, map, players: [{ name: 'Ada' }], bots, ...rules };
}

/** The recording up to a tick, or to the end of the match. */
export function restlessReplay(engine: Engine, setup: Setup, ticks = Infinity): Uint8Array {
  const session = engine.Session.alone(setup, 0);
  for (let tick = 1; tick <= ticks && session.runningTick !== undefined; tick++) {
    const yaw = tick / 9 + Math.sin(tick ** 2) / 30;
    const [x, y] = [Math.cos(tick / 70), Math.sin(tick / 50)];
    session.setControls(
      x,
      y,
      yaw,
      0,
      tick % 8 < 4,
      false,
      false,
      false,
      false,
      false,
      false,
      false,
    );
    session.advance((tick * 1000) / 60);
  }
  return session.recording();
}
