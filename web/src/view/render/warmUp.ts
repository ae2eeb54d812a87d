// Lays out an arena with no match on it, so that its meshes and shaders are ready for one.

import type { ArenaInfo } from '@tinfront/sim-worker';
import type { Vector2 } from 'three';
import { STILL } from './actors/moment';
import { PLAYER } from './bodies/figure';
import { drawPosture, Posture } from './bodies/posture';
import { TopDownCamera } from './camera';
import type { DrawList } from './drawList';
import { Fixtures } from './fixtures/fixtures';
import { Fog } from './fog';
import { lookOf } from './looks/library';

export class WarmUp {
  readonly view: TopDownCamera;
  readonly fog: Fog;
  private readonly fixtures: Fixtures;

  constructor(readonly arena: ArenaInfo) {
    this.view = new TopDownCamera(arena);
    this.fixtures = new Fixtures(arena);
    this.fog = new Fog(arena, this.fixtures.all);
  }

  /** The whole arena, its props and one soldier. */
  draw(drawList: DrawList, screen: Vector2): void {
    this.view.update(screen, undefined, undefined, STILL);
    drawList.begin(this.view.camera);
    drawPosture(drawList, new Posture(lookOf(PLAYER)));
    this.fixtures.draw(drawList, this.fog, STILL);
    this.fixtures.drawProps(drawList);
    drawList.rings.disc(1);
    drawList.end();
  }
}
