// Keeps a match's camera, controls and HUD in the view that the player has chosen.

import { computed, effect, signal } from '@preact/signals';
import type { Catalog } from '@tinfront/sim-worker';
import { settings } from '../game/settings/settings';
import { chosenView, view } from '../game/settings/view';
import { alertError } from '../platform/notices';
import { notDownloaded } from '../platform/trouble';
import { freeCamera } from '../view/freeCamera';
import type { Hud } from '../view/hud/hud';
import type { MatchControls } from '../view/input/controls';
import type { MatchRenderer, Viewpoint } from '../view/render/types';

type FirstPerson = typeof import('./firstPerson');
type CameraControl = Pick<MatchRenderer, 'setView' | 'camera' | 'floorAt' | 'hides'>;

export interface Viewed {
  renderer: CameraControl;
  catalog: Catalog;
  hud: Hud;
  controls: MatchControls | null;
}

const camera = computed(() => freeCamera.value ?? (view.value === 'first' ? 'first' : 'above'));

/** Moves the stage's camera, and gives the first-person parts if it now needs them. */
async function load(
  renderer: CameraControl,
  to: 'first' | 'above' | Viewpoint,
): Promise<FirstPerson | null> {
  try {
    const parts = to === 'first' ? import('./firstPerson') : null;
    return (await Promise.all([parts, renderer.setView(to)]).catch(notDownloaded))[0];
  } catch (error) {
    alertError(error);
    chosenView.value = 'top';
    await renderer.setView('above');
    return null;
  }
}

/** Calls `onReady` each time a view is in place. Returns a function that stops following. */
export function followView(
  { renderer, catalog, hud, controls }: Viewed,
  onReady: () => void,
): () => void {
  const inUse = signal<FirstPerson | null>(null);
  const use = (parts: FirstPerson | null): void => {
    const look = controls && {
      renderer,
      soldier: catalog.soldier,
      inputState: controls.inputState,
    };
    controls?.aimWith(
      parts && look && new parts.Look({ ...look, settings: () => settings.peek() }),
    );
    if (parts) hud.fitVisor(parts.visor);
    inUse.value = parts;
    onReady();
  };
  const stopLoading = effect(() => {
    let wanted = true;
    void load(renderer, camera.value).then((parts) => wanted && use(parts));
    return () => {
      wanted = false;
    };
  });
  const stopHolding = effect(() =>
    controls?.enabled ? inUse.value?.holdPointer(controls.surface, controls.inputState) : undefined,
  );
  return () => {
    stopLoading();
    stopHolding();
  };
}
