// A pin over the front, which points the way there until the soldier has reached it.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { followedBody } from '../../../game/readings';
import { distance } from '../../command/census';
import { CommandIcon } from '../../command/hud/icons';
import type { Point } from '../../render/types';
import { Pinned, type Place } from '../Pinned';
import { overFloor, useScene } from '../scene';
import { frontOf } from './front';
import { AT_THE_FRONT } from './nextStep';

/** In tiles. */
const HEIGHT = 2.4;
/** The share of the way that the pin goes in a frame, since the front is found only now and then. */
const EASE = 0.08;

export function FrontPin(): JSX.Element {
  const scene = useScene();
  const drawn = useRef<Point | undefined>(undefined);
  const locate = (): Place | undefined => {
    const { frame } = scene.shown.peek();
    const [front, own] = [frontOf(frame, scene.catalog), followedBody(frame)];
    const { x, y } = drawn.current ?? front ?? { x: 0, y: 0 };
    drawn.current = front && { x: x + (front.x - x) * EASE, y: y + (front.y - y) * EASE };
    if (!drawn.current || !own || distance(own, drawn.current) < AT_THE_FRONT) return undefined;
    return overFloor(scene, drawn.current, HEIGHT);
  };
  return (
    <Pinned class="hud-objective is-front" locate={locate} pointing>
      <div class="hud-pin">
        <CommandIcon name="attack" />
        <span class="hud-caption outlined">Front</span>
      </div>
    </Pinned>
  );
}
