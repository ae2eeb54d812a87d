// For tests: the real engine behind a message channel, with a player whose every move follows from
// the tick. Its matches move only when they are told to, and so by exact numbers of ticks.

import { TICK_RATE } from '@tinfront/sim-worker';
import { SimClient } from '@tinfront/sim-worker/client';
import { vi } from 'vitest';
import { Session } from '../../../../core-rs/wasm/pkg/engine.js';
import { serve } from '../../../../workers/sim/src/serve';

/** Too little time for two ticks to pass with the same controls. */
const HALF_TICK = 500 / TICK_RATE;
const AT_REST = {
  ...{ moveY: 0, pitch: 0, reload: false, throw: false, use: false, sights: false },
  ...{ ability: false, run: false, dodge: false },
};

export interface TestEngine {
  client: SimClient;
  /** Traps the worker, so that the client replaces it. */
  crash(): void;
}

export async function openEngine(): Promise<TestEngine> {
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  let port: MessagePort;
  const client = await SimClient.create(() => {
    const { port1, port2 } = new MessageChannel();
    const stop = serve(port2);
    const terminate = (): void => {
      stop();
      port1.close();
    };
    port = port1;
    return Object.assign(port1, { terminate });
  });
  return { client, crash: () => port.dispatchEvent(new Event('error')) };
}

/** From now on, every match is played by one who spins and fires, and waits for `allowTicks`. */
export function takeControls(): void {
  const { advance, setControls } = Session.prototype;
  const clocks = new WeakMap<Session, { now: number; until: number; yaw?: number | undefined }>();
  Session.prototype.setControls = function (ticks, _moveY, yaw, _pitch, aims) {
    const clock = clocks.get(this);
    if (!clock) return;
    clock.until = (this.runningTick ?? 0) + ticks;
    clock.yaw = aims ? yaw : undefined;
  };
  Session.prototype.advance = function (now) {
    const clock = clocks.get(this) ?? { now, until: 0 };
    clocks.set(this, clock);
    for (let tick = this.runningTick; tick !== undefined && tick < clock.until; ) {
      const yaw = clock.yaw ?? tick / 20;
      setControls.call(
        this,
        0,
        0,
        yaw,
        0,
        tick % 20 < 10,
        false,
        false,
        false,
        false,
        false,
        false,
        false,
      );
      clock.now += HALF_TICK;
      advance.call(this, clock.now);
      tick = this.runningTick;
    }
    return 1000;
  };
}

/** They are played by the next frame, spinning or facing `yaw`. This rides on the unused controls. */
export function allowTicks(client: SimClient, ticks: number, yaw?: number): void {
  client.setControls({ ...AT_REST, moveX: ticks, yaw: yaw ?? 0, fire: yaw !== undefined });
}
