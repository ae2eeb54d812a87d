// All that only a match of Command draws. This is the way into that code, which loads when a frame
// first has an army.

import type { Frame } from '@tinfront/sim-worker';
import type { MatchScene } from '../matchScene';
import type { CommandView, Point } from '../types';
import { homeOf, UnsteeredCamera } from './camera';

export class CommandScene {
  private readonly unsteered: UnsteeredCamera;
  private goal: Point | undefined;

  constructor(private readonly scene: MatchScene) {
    this.unsteered = new UnsteeredCamera(scene.arena);
  }

  /** The middle of the picture, and how much is in it. */
  get camera(): CommandView['camera'] {
    return this.scene.commandView?.camera ?? this.unsteered;
  }

  hear(frame: Frame, cut: boolean, focus: Point | null | undefined): void {
    const { commandView, catalog } = this.scene;
    if (cut) this.unsteered.cut();
    if (!commandView) this.goal = focus ?? homeOf(frame, catalog.kinds) ?? this.goal;
  }

  advance(): void {
    if (this.goal) this.unsteered.follow(this.goal, this.scene.moment);
  }
}
