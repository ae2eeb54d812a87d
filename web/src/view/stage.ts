// The page's one three.js stage, behind every screen, kept in step with the settings.

import { computed, effect, signal } from '@preact/signals';
import { reducedMotion, settings } from '../game/settings/settings';
import { notDownloaded } from '../platform/trouble';
import type { Quality, Stage } from './render/types';

/** Null until three.js has loaded, which the title does not wait for. */
export const stage = signal<Stage | null>(null);

/** Whether the browser has taken the stage's WebGL context away, as when a driver restarts. */
export const pictureLost = signal(false);

/** A tier that the address pins for this visit, over the setting. */
export const pinnedQuality = signal<Quality | undefined>(undefined);

export const quality = computed(() => pinnedQuality.value ?? settings.value.quality);

export const renderOptions = computed(() => ({
  quality: quality.value,
  reducedMotion: reducedMotion.value,
  fieldOfView: settings.value.fieldOfView,
  bob: settings.value.headBob,
  shake: settings.value.shake,
}));

/** Makes the stage once `settled`, as some of its options are fixed with its canvas. */
export async function loadStage(container: HTMLElement, settled: Promise<void>): Promise<void> {
  const [{ createStage }] = await Promise.all([
    import('./render/stage').catch(notDownloaded),
    settled,
  ]);
  const made = createStage(container, renderOptions.value);
  effect(() => made.configure(renderOptions.value));
  const note = ({ type }: Event): void => {
    pictureLost.value = type === 'webglcontextlost';
  };
  // These do not bubble up from the canvas.
  container.addEventListener('webglcontextlost', note, { capture: true });
  container.addEventListener('webglcontextrestored', note, { capture: true });
  stage.value = made;
}

export function stageLoaded(): Promise<void> {
  return new Promise((resolve) => {
    effect(function () {
      if (!stage.value) return;
      resolve();
      this.dispose();
    });
  });
}

/** Moves the picture into `frame`, until the returned function is called. */
export function lendStage(frame: HTMLElement): () => void {
  const picture = document.getElementById('stage');
  if (picture) frame.append(picture);
  return () => picture && document.body.prepend(picture);
}
