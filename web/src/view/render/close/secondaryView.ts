// A view of the arena from another place: a drone's camera, or the far side of a portal.
// Draw calls allow one a frame, and only with its toys sharing a few.

import {
  type Group,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  type Scene,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { DrawList } from '../drawList';
import type { MatchScene } from '../matchScene';
import type { Materials } from '../materials';

/** How much a look takes in. Each is a three.js layer. */
const TAKES_IN = {
  /** The sky, the arena's solid parts, and whoever is in it. */
  fighters: 1,
  /** Also what stands and lies about. */
  everything: 2,
} as const;

type Extent = keyof typeof TAKES_IN;

const DETAIL = 0.6;
const TOY_CALLS = 4;

export class SecondaryView {
  readonly camera = new PerspectiveCamera();
  readonly drawList: DrawList;
  readonly group: Group;
  private due: WebGLRenderTarget | undefined;

  constructor(materials: Materials) {
    this.drawList = new DrawList(materials, DETAIL, true, TOY_CALLS);
    this.group = this.drawList.group;
    this.group.visible = false;
  }

  /** Lets looks see the standing scenery: of the arena, and of the room around it. */
  admit(arena: Object3D, room: Object3D, sky: Mesh): void {
    for (const object of [arena, room])
      object.traverse(({ layers }) => layers.enable(TAKES_IN.everything));
    arena.traverse((part) => {
      if (part instanceof Mesh && !part.material.transparent) part.layers.enable(TAKES_IN.fighters);
    });
    sky.layers.enable(TAKES_IN.fighters);
  }

  /** Lays out what the camera sees, for the next `prerender` to draw on `target`. */
  take(matchScene: MatchScene, target: WebGLRenderTarget, extent: Extent): void {
    const { drawList, camera } = this;
    const { bodies, moment } = matchScene;
    drawList.begin(camera, matchScene.floor);
    bodies.sketch(drawList, moment, extent === 'everything');
    if (extent === 'everything') {
      // The first look has already moved the fixtures on.
      matchScene.fixtures.draw(drawList, matchScene.fog, { ...moment, elapsed: 0 });
      matchScene.drawObjectives(drawList);
    }
    camera.layers.set(TAKES_IN[extent]);
    this.due = target;
  }

  prerender(renderer: WebGLRenderer, scene: Scene): void {
    const { group, camera, due } = this;
    if (!due) return;
    this.due = undefined;
    this.drawList.end();
    group.traverse(({ layers }) => layers.enableAll());
    group.visible = true;
    renderer.setRenderTarget(due);
    renderer.render(scene, camera);
    group.visible = false;
  }

  dispose(): void {
    this.drawList.dispose();
  }
}
