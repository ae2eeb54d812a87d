// The pins of a soldier among armies: the objectives, and the front until it is reached.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { followedBody, followedSoldier } from '../../../game/readings';
import { distance } from '../../command/census';
import { CommandIcon } from '../../command/hud/icons';
import type { Point } from '../../render/types';
import type { Objective } from '../markers';
import { Pinned, type Place } from '../Pinned';
import { Objectives } from '../Pins';
import { overFloor, useReading, useScene } from '../scene';
import { frontOf } from './front';
import { AT_THE_FRONT, nextStep } from './nextStep';

/** In tiles. */
const HEIGHT = 2.4;
/** The share of the way that the pin goes in a frame, since the front is found only now and then. */
const EASE = 0.08;

/** Of the beacons and marks, only the one to go to has an arrow. More would hide it. */
export function ArmyPins(): JSX.Element {
  const { catalog } = useScene();
  const beacon = useReading((frame) => nextStep(frame, catalog, frontOf(frame, catalog))?.beacon);
  const mark = useReading((frame) => followedSoldier(frame)?.mark);
  const matters = ({ kind, id }: Objective): boolean => {
    if (kind === 'beacon') return id === beacon;
    return kind === 'mark' || kind === 'target' ? id === mark : true;
  };
  return (
    <>
      <FrontPin />
      <Objectives matters={matters} />
    </>
  );
}

function FrontPin(): JSX.Element {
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
