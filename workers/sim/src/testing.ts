// Clients and real engines on a virtual clock, joined by message channels in place of workers.

import { afterEach, beforeEach, vi } from 'vitest';
import { SimClient } from './client.ts';
import { serve } from './serve.ts';

export const STILL = {
  moveX: 0,
  moveY: 0,
  yaw: 0,
  pitch: 0,
  fire: false,
  reload: false,
  throw: false,
  use: false,
  sights: false,
  ability: false,
  run: false,
  dodge: false,
};

export let page: EventTarget & { hidden: boolean };
let clients: SimClient[];

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
  });
  page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  clients = [];
});

afterEach(() => {
  for (const client of clients) client.dispose();
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A worker at the other end of a message channel. `alter` may change or hold back its reports. */
function spawn(workers, alter, start) {
  const { port1, port2 } = new MessageChannel();
  const post = port2.postMessage.bind(port2);
  if (alter)
    port2.postMessage = (message, transfer) => alter(message, () => post(message, transfer));
  const stop = start(port2);
  const hang = () => {
    stop();
    port2.postMessage = () => {};
  };
  workers.push({
    hang,
    crash: () => port1.dispatchEvent(Object.assign(new Event('error'), { message: 'unreachable' })),
  });
  return Object.assign(port1, {
    terminate() {
      stop();
      port1.close();
    },
  });
}

/** A client, the workers that it has spawned, and everything that it has announced. `start` runs a worker on a port. */
export async function open(alter?, start = serve) {
  const workers = [];
  const client = await SimClient.create(() => spawn(workers, alter, start));
  clients.push(client);
  const heard = {};
  for (const type of [
    'started',
    'recording',
    'finished',
    'stopped',
    'verified',
    'failed',
    'replaced',
    'seats',
    'studied',
    'progress',
    'lost',
  ]) {
    heard[type] = [];
    client.on(type, (notice) => heard[type].push(notice));
  }
  return { client, workers, heard };
}

/** Lets virtual time pass, in strides short enough for messages to keep up. */
export async function pass(milliseconds) {
  for (let left = milliseconds; left > 0; left -= 20) {
    await new Promise(setImmediate);
    vi.advanceTimersByTime(20);
  }
  await new Promise(setImmediate);
}

export const tickOf = async (client) => (await client.pullFrame()).frame.status.tick;

/** Makes a worker silent for this long whenever it resumes. */
export function blockingFor(milliseconds) {
  let until = 0;
  return (message, send) => {
    if (message.notices?.some(({ resumed }) => resumed)) until = performance.now() + milliseconds;
    if (performance.now() < until) setTimeout(send, until - performance.now());
    else send();
  };
}
