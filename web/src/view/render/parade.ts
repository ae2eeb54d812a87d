// The scene behind the menus: four soldiers on parade, seen from their own height.

import { MathUtils, PerspectiveCamera, type Vector2 } from 'three';
import type { Layout } from './arena/model';
import { sketch } from './arena/sketch';
import { PLAYER } from './bodies/figure';
import { drawPosture, Posture } from './bodies/posture';
import type { DrawList } from './drawList';
import { lookOf } from './looks/library';
import { hump } from './motion';
import { CREAM } from './palette';
import { weaponLook } from './toys/weapons';

const PLAN = [
  '......T...........T...',
  '..T........*.T.BBBB...',
  '....HHH...**...BBBB.T.',
  '.T..HHH.T......BBBB...',
  '...*HHH*......T....MM.',
  '..**:::::..###*....MM.',
  '...:::::.......mmm....',
  '.c..:::c...,,,,mmm*...',
  '.......,,,,,,,,,,,,,,,',
  ',,,,,,,,,,,,,,,,,,,,,,',
  ',,,,,,,,,,,,,,,,,,....',
  ',,,,,..dd.,,,,,,......',
  '...........,,,,.......',
  '......................',
  '......................',
  '......................',
];

export function paradeGround(theme: Layout['theme']): Layout {
  return { theme, ...sketch(PLAN) };
}

const RANKS = [
  { x: 12.45, y: 10.6, yaw: 1.95, colour: 0, look: 'shotgun' },
  { x: 13.9, y: 9.9, yaw: 1.95, colour: 1, look: 'pistol' },
  { x: 10.95, y: 9.3, yaw: 2.0, colour: 2, look: 'chaingun' },
  { x: 13.3, y: 7.5, yaw: 1.3, colour: 3, look: 'bolt-rifle' },
];

export class Parade {
  readonly camera = new PerspectiveCamera(38, 1, 0.5, 200);
  private readonly postures = RANKS.map(({ look, ...rank }) => {
    const posture = Object.assign(new Posture(lookOf(PLAYER)), rank);
    posture.figure.weapon = weaponLook(look);
    return posture;
  });

  /** `seconds` is how long the parade has been moving. */
  draw(drawList: DrawList, screen: Vector2, seconds: number): void {
    this.frame(screen.x / screen.y, seconds);
    drawList.begin(this.camera);
    drawList.rings.dip(CREAM, 0.95, 14.6, 10).line(2.9, 0.26);
    drawList.rings.dip('#2f7bea', 1, 14.6, 10).line(2.9, 0.17, 0.9);
    for (const [index, posture] of this.postures.entries()) {
      // Each in turn hops and winds its key.
      const turn = ((seconds + 6.4 - index * 1.6) % 6.4) - 0.3;
      posture.lift = hump(turn / 0.35) * 0.16;
      posture.squash = hump((turn - 0.35) / 0.2) * 0.07;
      posture.tipped = Math.sin(seconds * 2.2 + index * 2) * 0.025;
      posture.figure.keyTurn = seconds * 1.8 + index + 0.9;
      drawPosture(drawList, posture);
    }
    drawList.end();
  }

  /** On a wide screen the soldiers keep to the right of the buttons, and on a tall one between. */
  private frame(aspect: number, seconds: number): void {
    const { camera } = this;
    const wide = MathUtils.smoothstep(aspect, 0.8, 1.5);
    const back = MathUtils.lerp(8.6, 6.2, wide);
    camera.aspect = aspect;
    camera.fov = MathUtils.lerp(52, 38, wide);
    camera.position.set(12.6 + Math.sin(seconds * 0.3) * 0.15, back * 0.37, 10.3 + back);
    camera.lookAt(12.35 - wide * aspect * 0.8, MathUtils.lerp(-0.25, 0.62, wide), 10.3);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
