// A shield as its bearer sees it in first person: a frame round the picture, and a faint pane.

import type { Foreground } from '../../close/viewmodel/foreground';
import { clamp01 } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { teamPaint, WHITE } from '../../palette';
import { Pose } from '../../toys/pose';
import { plainFinish, type Toy } from '../../toys/toyBatches';
import type { BodyView } from '../body';

/** It stands beyond the longest gun. The rest are half its size there, and fit any screen. */
const FRAME = { ahead: 1.7, height: 0.74, narrowest: 0.76, widest: 1.15 };
const RINGS_FOR = 0.2;
const pose = new Pose();
const finish = plainFinish();

export function drawVisor(
  foreground: Foreground,
  shield: BodyView,
  frame: Toy,
  paint: string,
  calm: boolean,
): void {
  const { opacity, posture, since } = shield;
  const rung = clamp01(1 - since.hit / RINGS_FOR) * (calm ? 0.4 : 1);
  const { ahead, height, narrowest, widest } = FRAME;
  const width = Math.min(widest, Math.max(narrowest, foreground.aspect * height));
  finish.paint = teamPaint(shield.colour);
  finish.opacity = opacity;
  finish.washed = rung * 0.8;
  pose.at(ahead, 0, (opacity - 1) * height).scale(1, height, width);
  foreground.draw(frame, pose, finish);
  foreground.stamp(STAMP.bubble, paint, (0.45 + rung * 0.55) * opacity, pose, 1.05, 0.3);
  if (posture.health < 0.5) foreground.stamp(STAMP.chipped, WHITE, 0.4 * opacity, pose, 0.9);
}
