// The way into the close views. It keeps what they need for as long as the renderer lasts.

import { Group } from 'three';
import type { ArenaModel } from '../arena/model';
import type { CloseView } from '../closeView';
import type { MatchScene } from '../matchScene';
import type { Materials } from '../materials';
import { DroneFeed } from './droneFeed';
import { FarSide } from './farSide';
import { LiftDoors } from './liftDoors';
import { MatchCloseView } from './matchCloseView';
import { Surroundings } from './room/surroundings';
import { SecondaryView } from './secondaryView';
import { Foreground } from './viewmodel/foreground';

export class CloseViewAssets {
  readonly group = new Group();
  readonly foreground: Foreground;
  readonly feed: DroneFeed;
  readonly secondaryView: SecondaryView;
  readonly farSide: FarSide;
  readonly doors = new LiftDoors();
  private surroundings: Surroundings | undefined;

  constructor(readonly materials: Materials) {
    this.foreground = new Foreground(materials);
    this.secondaryView = new SecondaryView(materials);
    this.feed = new DroneFeed(this.secondaryView);
    this.farSide = new FarSide(this.secondaryView);
    this.group.add(this.foreground.group, this.secondaryView.group);
    this.group.add(this.feed.mesh, this.doors.mesh, ...this.farSide.meshes);
  }

  open(matchScene: MatchScene, arenaModel: ArenaModel): CloseView {
    if (this.surroundings?.arenaModel !== arenaModel) {
      this.surroundings?.dispose();
      this.surroundings = new Surroundings(matchScene.arena, arenaModel, this.materials);
      this.group.add(this.surroundings.group);
      this.secondaryView.admit(arenaModel.group, this.surroundings.group, this.surroundings.sky);
    }
    return new MatchCloseView(matchScene, this, this.surroundings);
  }

  dispose(): void {
    this.foreground.dispose();
    this.feed.dispose();
    this.secondaryView.dispose();
    this.farSide.dispose();
    this.doors.dispose();
    this.surroundings?.dispose();
  }
}
