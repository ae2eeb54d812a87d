// What is on the stage at one time, whether for a menu or a match.

import type { PerspectiveCamera, Scene } from 'three';
import type { Diorama } from './arena/diorama';
import type { Easel } from './easel';
import type { Fog } from './fog';
import type { Materials } from './materials';
import type { Witness } from './witness';

export interface StageSet {
  diorama: Diorama;
  easel: Easel;
  fog: Fog;
  camera: PerspectiveCamera;
  /** The width of the ink around toys, in tiles. */
  outline: number;
  /** Present while the camera is down among the soldiers. */
  witness?: Witness | undefined;
}

/** A set whose scenery need not be a match's. */
export type Mountable = Omit<StageSet, 'diorama'> & { diorama: Pick<Diorama, 'group' | 'light'> };

/** Puts a set into the scene, and points the shared materials at it. */
export function mount(
  scene: Scene,
  materials: Materials,
  { diorama, easel, fog, outline, witness }: Mountable,
): Scene {
  const [scenery, toys, closeUp] = scene.children;
  if (scenery !== diorama.group || toys !== easel.group || closeUp !== witness?.group) {
    scene.clear().add(diorama.group, easel.group);
    if (witness) scene.add(witness.group);
    materials.comeClose(witness !== undefined);
  }
  diorama.light();
  fog.light(materials.lighting);
  materials.outline.value = outline;
  return scene;
}
