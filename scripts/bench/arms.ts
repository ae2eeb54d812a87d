// Measures a guest's worker in the fullest match of Combined Arms. The lab plays the room, and the
// shipped engine is then given all that its last player was sent.

import { TICK_RATE } from '@tinfront/sim-worker';
import { SEATS } from '@tinfront/sim-worker/limits';
import { type Engine, freshEngine } from '../engine';
import { quantile, type Readings } from './figures';
import { labFile } from './lab';

const FRAME = 1000 / TICK_RATE;
const ROOM = `--mode combined --players ${SEATS} --link 1000`;

interface Trace {
  id: string;
  joined: number;
  packets: { at: number; from: string; bytes: number[] }[];
}

function traceOf(options: string): { trace: Trace; networkMs: number } {
  const { report, bytes } = labFile<{ late_join_ms: number }>(
    ['netsim', ...`${ROOM} ${options}`.split(' ')],
    '--trace',
  );
  return { trace: JSON.parse(new TextDecoder().decode(bytes)), networkMs: report.late_join_ms };
}

/** The engine's time in each frame: packets, the clock, rollback, the frame and the recording. */
export function guestsWork(engine: Engine, trace: Trace): { joining: number; frames: number[] } {
  const packets = trace.packets.map((it) => ({ ...it, bytes: Uint8Array.from(it.bytes) }));
  const session = engine.Session.join(trace.id, false, trace.joined);
  for (const peer of new Set(packets.map(({ from }) => from))) session.peerUp(peer, trace.joined);
  const work = { joining: 0, frames: [] as number[] };
  for (let now = trace.joined; packets.length > 0; now += FRAME) {
    const later = packets.findIndex(({ at }) => at > now);
    const due = packets.splice(0, later < 0 ? packets.length : later);
    const [wasSeated, start] = [session.seat !== undefined, performance.now()];
    for (const { from, bytes, at } of due) session.receive(from, bytes, at);
    session.advance(now);
    session.notices();
    session.frame(undefined);
    if (work.frames.length % TICK_RATE === 1) session.recording();
    const took = performance.now() - start;
    if (!wasSeated) work.joining += took;
    else if (session.runningTick !== undefined) work.frames.push(took);
  }
  session.free();
  return work;
}

export async function measureArms(): Promise<Readings> {
  const { trace } = traceOf('--troops 200 --late 0 --seconds 30');
  const { frames } = guestsWork(await freshEngine(), trace);
  const late = traceOf('--late 600 --seconds 602');
  return {
    arms_worker_frame_ms: quantile(frames, 0.5),
    arms_worker_frame_p99_ms: quantile(frames, 0.99),
    arms_late_join_ms: late.networkMs + guestsWork(await freshEngine(), late.trace).joining,
  };
}
