// What is on the stage at one time, whether for a menu or a match.

import type { PerspectiveCamera, Scene } from 'three';
import type { ArenaModel } from './arena/model';
import type { CloseView } from './closeView';
import type { CommandScene } from './command/commandScene';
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
  command?: CommandScene | undefined;
}

/** A set whose scenery need not be a match's. */
export type Mountable = Omit<StageSet, 'arenaModel'> & {
  arenaModel: Pick<ArenaModel, 'group' | 'light'>;
};

/** Puts a set into the scene, and points the shared materials at it. */
export function mount(
  scene: Scene,
  materials: Materials,
  { arenaModel, drawList, fog, outline, closeView, command }: Mountable,
): Scene {
  const groups = [arenaModel, drawList, closeView, command].flatMap((part) => part?.group ?? []);
  if (groups.length !== scene.children.length || groups.some(({ parent }) => parent !== scene)) {
    scene.clear().add(...groups);
    materials.comeClose(closeView !== undefined);
    // A close view has a sky in place of the room, and a commander's camera rises out of it.
    materials.room.visible = !closeView && !command;
  }
  arenaModel.light();
  fog.light(materials.lighting);
  materials.outline.value = outline;
  command?.light();
  return scene;
}
