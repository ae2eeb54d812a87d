// Joins a runner to a port: it exposes the calls, takes instructions, posts notices and keeps time.

import { expose, transfer } from 'comlink';
import { engineInfo, netEffect } from '../../../core-rs/wasm/pkg/engine.js';
import type { Notice } from './api.ts';
import { Backlog } from './backlog.ts';
import { loadPart } from './engine-whole.ts';
import type { Calls, Instruction, Packed, Port, Report } from './protocol.ts';
import { Runner } from './runner.ts';

const BEAT_EVERY_MS = 250;

function handOver(packed: Packed): Packed {
  return transfer(packed, [
    packed.words.buffer,
    ...(packed.recap ? [packed.recap.words.buffer] : []),
  ]);
}

/** Serves the page at the other end of `port`, until the returned function is called. */
export function serve(port: Port): () => void {
  const report = (message: Report, buffers: ArrayBuffer[] = []): void =>
    port.postMessage(message, buffers);
  const notices: Notice[] = [];
  const engine = engineInfo();
  const runner = new Runner(
    engine,
    (notice) => notices.push(notice),
    () => performance.now(),
  );
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pageIsAnswering = true;

  /** Does a piece of work, then posts its notices, which so arrive before any answer to it. */
  function work<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError)
        report({ report: 'trapped', cause: error.message });
      throw error;
    } finally {
      const buffers = notices.flatMap((notice) => ('bytes' in notice ? [notice.bytes.buffer] : []));
      if (notices.length > 0) report({ report: 'notices', notices: notices.splice(0) }, buffers);
    }
  }

  function wake(): void {
    clearTimeout(timer);
    const wait = work(() => runner.advance());
    timer = setTimeout(wake, work(() => runner.index()) ? 0 : Math.ceil(wait));
  }

  /** Work after which the clock may need to run sooner than it was going to. */
  function workAndWake<Result>(act: () => Result): Result {
    const result = work(act);
    wake();
    return result;
  }

  const { openReplays } = runner;
  const calls: Calls = {
    // The backlog does all that this is for.
    prepare: () => {},
    prepareReplays: () => loadPart('replays'),
    play: (setup) => workAndWake(() => runner.play(setup)),
    resume: (recording, online) => workAndWake(() => runner.resume(recording, online)),
    watch: (replay) => workAndWake(() => runner.watch(replay)),
    startOnline: (start, desktop) => workAndWake(() => runner.startOnline(start, desktop)),
    joinOnline: (join, desktop) => workAndWake(() => runner.joinOnline(join, desktop)),
    stop: () => work(() => runner.stop()),
    order: (order) => work(() => runner.order(order)),
    fit: (kind, x, y) => work(() => runner.fit(kind, x, y)),
    netEffect: (perks) => work(() => netEffect(perks)),
    verify: (replay) => workAndWake(() => openReplays.verify(runner.load(replay))),
    takeOver: (from) => workAndWake(() => runner.takeOver(from)),
    clip: (first, last, reader) => workAndWake(() => runner.clip(first, last, reader)),
    openReel: (replay) => work(() => openReplays.add(runner.load(replay))),
    reelFrame: (reader, tick, following) =>
      workAndWake(() => openReplays.frame(reader, tick, following)).then(handOver),
    reelStudy: (reader) => workAndWake(() => openReplays.get(reader).studied((study) => study)),
    closeReel: (reader) => work(() => openReplays.close(reader)),
    pullFrame: () => {
      const packed = work(() => runner.pullFrame());
      return packed && handOver(packed);
    },
  };

  function obey(instruction: Instruction): void {
    if (instruction.order === 'share') share(instruction.port);
    else if (instruction.order === 'close') close();
    else if (instruction.order === 'pause' || instruction.order === 'hide')
      workAndWake(() => runner.obey(instruction));
    else work(() => runner.obey(instruction));
  }

  const backlog = new Backlog();
  port.addEventListener('message', (event) => {
    const instruction = (event as MessageEvent<Instruction>).data;
    if (instruction.order === 'beat') pageIsAnswering = true;
    else if (instruction.order) backlog.obey(instruction, obey);
  });
  expose(backlog.guard(calls), port);
  report({ report: 'ready', engine });

  // The beat tells the page that this worker lives, and its answer tells the same of the page.
  const beating = setInterval(() => {
    if (!pageIsAnswering) work(() => runner.excuseSilence());
    else report({ report: 'beat' });
    pageIsAnswering = false;
  }, BEAT_EVERY_MS);

  function halt(): void {
    clearTimeout(timer);
    clearInterval(beating);
  }

  /** A worker that is shared cannot be ended, so its memory is freed by hand. */
  function close(): void {
    halt();
    runner.close();
  }

  return halt;
}

function share(port: MessagePort): void {
  serve(port);
  port.start();
}
