// The scene behind the Loadout screen: one soldier, turning on a stand like a music box's dancer.

import { PerspectiveCamera, type Vector2 } from 'three';
import { dress, PLAYER } from './bodies/figure';
import { drawPosture, Posture } from './bodies/posture';
import type { DrawList } from './drawList';
import { lookOf } from './looks/library';
import { clamp01, hump, TAU } from './motion';
import { PLINTH_HEIGHT, plinth } from './toys/plinth';
import { Pose } from './toys/pose';
import { weaponLook } from './toys/weapons';
import type { Dress } from './types';

/** Its place on the parade ground. */
const SPOT = { x: 12.4, y: 10.4 };
/** Toward the camera and a little to one side, where the face and the key both show. */
const FRONT = 0.95;
const SECONDS_A_TURN = 7;
const HOP_SECONDS = 0.3;
/** The soldier's middle on the screen, and the share of the screen that it may fill. */
const PLACE = {
  wide: { x: 0.18, y: 0.43, width: 0.34, height: 0.58 },
  tall: { x: 0.5, y: 0.215, width: 0.8, height: 0.28 },
};
/** The room that the tallest figure needs as it turns, stand and gun included, in tiles. */
const BULK = { width: 2.3, height: 3.05, middle: 1.2 };
const CAMERA = { back: 6.5, up: 2.1 };

/** The look of the gun in the hand of a soldier who has no kit. */
const USUAL_GUN = { look: 'pistol' };

const pose = new Pose();

export class Stand {
  readonly camera = new PerspectiveCamera(30, 1, 0.5, 200);
  private readonly posture = Object.assign(new Posture(lookOf(PLAYER)), SPOT);
  private turned = 0;
  private sinceDressed = 0;
  private chosen: Dress | undefined;

  /** Whether it faces the player, and so may stop. */
  get atRest(): boolean {
    return this.turned % TAU < 0.3;
  }

  /** Resolves once the kit, which may have to be downloaded, is on too. */
  async dress(chosen: Dress): Promise<void> {
    const { posture } = this;
    const { kit, weapon = USUAL_GUN.look } = chosen;
    dress(posture, chosen);
    posture.colour = chosen.colour;
    posture.figure.weapon = weaponLook(weapon);
    this.chosen = chosen;
    this.sinceDressed = 0;
    const gear = kit ? await (await import('./bodies/kits/gear')).loadGear(kit) : undefined;
    if (this.chosen !== chosen) return;
    posture.figure.gear = gear;
    posture.figure.weapon = weaponLook(weapon);
  }

  /** `elapsed` is the seconds of movement since the last draw. */
  draw(drawList: DrawList, screen: Vector2, elapsed: number): void {
    const { posture } = this;
    this.turned += (elapsed / SECONDS_A_TURN) * TAU;
    this.sinceDressed += elapsed;
    const hop = this.sinceDressed / HOP_SECONDS;
    posture.yaw = FRONT + this.turned;
    posture.lift = PLINTH_HEIGHT + hump(hop) * 0.14;
    posture.squash = hump(clamp01((hop - 1) * 1.5)) * 0.07;
    posture.figure.keyTurn = 0.9 + this.turned * 3;
    this.frame(screen);
    drawList.begin(this.camera);
    drawList.shade(SPOT.x, SPOT.y, 1.4);
    drawPosture(drawList, posture);
    drawList.toys.draw(plinth, pose.at(SPOT.x, SPOT.y, 0).yaw(posture.yaw), posture.finish);
    drawList.end();
  }

  /** Looks straight at the soldier and shifts the picture, so that it is not skewed at the edge. */
  private frame({ x: width, y: height }: Vector2): void {
    const { camera } = this;
    const place = width < height ? PLACE.tall : PLACE.wide;
    const pixelsATile = Math.min(
      (width * place.width) / BULK.width,
      (height * place.height) / BULK.height,
    );
    camera.position.set(SPOT.x, BULK.middle + CAMERA.up, SPOT.y + CAMERA.back);
    camera.lookAt(SPOT.x, BULK.middle, SPOT.y);
    const slope = height / 2 / pixelsATile / Math.hypot(CAMERA.back, CAMERA.up);
    camera.fov = (Math.atan(slope) * 720) / TAU;
    camera.setViewOffset(
      width,
      height,
      (0.5 - place.x) * width,
      (0.5 - place.y) * height,
      width,
      height,
    );
    camera.updateMatrixWorld();
  }
}
