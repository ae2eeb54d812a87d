// The way into the close views. It keeps what they need for as long as the renderer lasts.

import { Group } from 'three';
import type { Diorama } from '../arena/diorama';
import type { Battle } from '../battle';
import type { Materials } from '../materials';
import type { Witness } from '../witness';
import { DroneFeed } from './droneFeed';
import { FarSide } from './farSide';
import { Glimpse } from './glimpse';
import { Foreground } from './hands/foreground';
import { LiftDoors } from './liftDoors';
import { Onlooker } from './onlooker';
import { Surroundings } from './room/surroundings';

export class CloseUp {
  readonly group = new Group();
  readonly foreground: Foreground;
  readonly feed: DroneFeed;
  readonly glimpse: Glimpse;
  readonly farSide: FarSide;
  readonly doors = new LiftDoors();
  private surroundings: Surroundings | undefined;

  constructor(readonly materials: Materials) {
    this.foreground = new Foreground(materials);
    this.glimpse = new Glimpse(materials);
    this.feed = new DroneFeed(this.glimpse);
    this.farSide = new FarSide(this.glimpse);
    this.group.add(this.foreground.group, this.glimpse.group);
    this.group.add(this.feed.mesh, this.doors.mesh, ...this.farSide.meshes);
  }

  attend(battle: Battle, diorama: Diorama): Witness {
    if (this.surroundings?.diorama !== diorama) {
      this.surroundings?.dispose();
      this.surroundings = new Surroundings(battle.arena, diorama, this.materials);
      this.group.add(this.surroundings.group);
      this.glimpse.admit(diorama.group, this.surroundings.group, this.surroundings.sky);
    }
    return new Onlooker(battle, this, this.surroundings);
  }

  dispose(): void {
    this.foreground.dispose();
    this.feed.dispose();
    this.glimpse.dispose();
    this.farSide.dispose();
    this.doors.dispose();
    this.surroundings?.dispose();
  }
}
