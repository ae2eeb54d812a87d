// A second look at the arena from another place: a drone's camera, or the far side of a portal.
// Draw calls allow one a frame, and only with its toys in a few shared racks.

import {
  type Group,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  type Scene,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { STATURE } from '../actors/figure';
import { drawMarker } from '../actors/markers';
import { drawPickup } from '../actors/pickups';
import { DrawList } from '../drawList';
import type { MatchScene } from '../matchScene';
import type { Materials } from '../materials';
import { teamPaint } from '../palette';
import type { Mould } from '../shapes/mould';
import { castingOf } from '../toys/figures';
import * as fixtures from '../toys/fixtures';
import { pistol } from '../toys/guns';
import { Pose } from '../toys/pose';
import { coat, head, JOINT, stand } from '../toys/soldier';
import * as tokens from '../toys/tokens';
import { plainFinish, type Rack } from '../toys/toyBatches';
import { WEAPONS } from '../toys/weapons';

/** How much a look takes in. Each is a three.js layer. */
const TAKES_IN = {
  /** The sky, the arena's solid parts, and whoever is in it. */
  fighters: 1,
  /** Also what stands and lies about. */
  everything: 2,
} as const;

type Extent = keyof typeof TAKES_IN;

const DETAIL = 0.6;
/** A soldier this many tiles from the camera would fill the picture. */
const GIRTH = 0.6;
const RACKS: readonly Rack[] = [
  Object.values({ ...fixtures, ...tokens }).filter((toy) => typeof toy === 'function'),
  [...WEAPONS.values()].map(({ build }) => build),
];

const pose = new Pose();
const finish = plainFinish();

function wholeSoldier(mould: Mould): void {
  stand(mould);
  coat(mould);
  mould.within([0.3, 0.72, 0.1], {}, () => pistol(mould));
  mould.within([0, JOINT.neck, 0], {}, () => head(mould));
  mould.within([0, JOINT.neck + JOINT.hat, 0], {}, () => castingOf('').hat(mould));
}

export class SecondaryView {
  readonly camera = new PerspectiveCamera();
  readonly drawList: DrawList;
  readonly group: Group;
  private due: WebGLRenderTarget | undefined;

  constructor(materials: Materials) {
    this.drawList = new DrawList(materials, DETAIL, true, RACKS);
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
    const { frame, soldierList, moment } = matchScene;
    drawList.begin(camera);
    for (const soldier of soldierList.soldiers) {
      // A drone starts inside its owner.
      finish.opacity = soldier.opacity * drawList.clearOfEye(soldier, GIRTH, soldier.top);
      if (finish.opacity === 0 || !drawList.shows(soldier)) continue;
      finish.paint = teamPaint(soldier.colour);
      pose.at(soldier.x, soldier.y, 0).yaw(soldier.yaw).scale(STATURE.close);
      drawList.toys.draw(wholeSoldier, pose, finish);
    }
    matchScene.horde?.sketch(drawList, moment);
    if (extent === 'everything' && frame) {
      // The first look has already moved the fixtures on.
      matchScene.fixtures.draw(drawList, matchScene.fog, { ...moment, elapsed: 0 });
      for (const marker of frame.markers)
        drawMarker(drawList, marker, soldierList.withId(marker.carrier), moment);
      for (const pickup of frame.pickups)
        if (drawList.shows(pickup)) drawPickup(drawList, pickup, moment);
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
