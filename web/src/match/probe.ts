// Timings for the benchmark, as Performance API measures.
//
// `tinfront:start` runs from a press of Play, Start or Rematch to the match's first drawn frame.
// `tinfront:frame`, only with `&probe` in the address, lasts as long as one frame's script ran, and
// has `detail.drawCalls`. For tests, `&probe` also puts two signals in `window`: `shown`, and
// `stage`, which holds the match renderer.

import { computed } from '@preact/signals';
import { shown } from '../game/shown';
import { stage } from '../view/stage';

let probing = false;
let pressedAt: number | undefined;

export function startProbe(): void {
  probing = true;
  Object.assign(window, { stage: computed(() => stage.value?.match ?? null), shown });
}

export function notePress(): void {
  pressedAt = performance.now();
}

export function noteFrame(script: number, drawCalls: number): void {
  if (pressedAt !== undefined) performance.measure('tinfront:start', { start: pressedAt });
  pressedAt = undefined;
  if (!probing) return;
  const end = performance.now();
  performance.measure('tinfront:frame', { end, duration: script, detail: { drawCalls } });
}
