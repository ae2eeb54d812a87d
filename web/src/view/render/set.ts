// What is on the stage at one time, whether for a menu or a match.

import type { PerspectiveCamera, Scene } from 'three';
import type { ArenaModel } from './arena/model';
import type { CloseView } from './closeView';
import type { DrawList } from './drawList';
import type { Fog } from './fog';
import type { Materials } from './materials';

export interface StageSet {
  arenaModel: ArenaModel;
  drawList: DrawList;
  fog: Fog;
  camera: PerspectiveCamera;
  /** The width of the ink around toys, in tiles. */
  outline: number;
  /** Present while the camera is down among the soldiers. */
  closeView?: CloseView | undefined;
}

/** A set whose scenery need not be a match's. */
export type Mountable = Omit<StageSet, 'arenaModel'> & {
  arenaModel: Pick<ArenaModel, 'group' | 'light'>;
};

/** Puts a set into the scene, and points the shared materials at it. */
export function mount(
  scene: Scene,
  materials: Materials,
  { arenaModel, drawList, fog, outline, closeView }: Mountable,
): Scene {
  const [scenery, toys, close] = scene.children;
  if (scenery !== arenaModel.group || toys !== drawList.group || close !== closeView?.group) {
    scene.clear().add(arenaModel.group, drawList.group);
    if (closeView) scene.add(closeView.group);
    materials.comeClose(closeView !== undefined);
  }
  arenaModel.light();
  fog.light(materials.lighting);
  materials.outline.value = outline;
  return scene;
}
