// The parts of the HUD that sit in front of a soldier's eyes.

import type { Frame } from '@tinfront/sim-worker';
import type { JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { followedBody } from '../../../game/readings';
import { Icon } from '../../../ui/Icon';
import { device } from '../../input/device';
import { awaitingClick } from '../../input/firstPerson/pointerLock';
import { HurtArc } from '../Field';
import { useMover, useReading, useScene, type Visor } from '../scene';
import { DroneFrame } from './DroneFrame';
import { Reticle } from './Reticle';
import { Scope } from './Scope';
import './visor.css';

function isStanding(frame: Frame): boolean {
  return followedBody(frame) !== undefined && frame.status.phase !== 'over';
}

export const visor: Visor = { Overlay, Facing };

function Overlay(): JSX.Element {
  const { news } = useScene();
  const standing = useReading(isStanding);
  return (
    <>
      <div class="hud-visor" aria-hidden="true">
        {standing && <Scope />}
        {news.hurts.items.value.map(({ key, from }) => (
          <Hurt key={key} from={from} />
        ))}
        {standing && <Reticle />}
        <DroneFrame />
      </div>
      {awaitingClick.value && device.value === 'mouse' && (
        <p class="hud-resume plate" role="status">
          <Icon name="crosshair" /> Click to resume
        </p>
      )}
    </>
  );
}

/** An arc around the crosshair that keeps facing whoever did the harm. Up is ahead. */
function Hurt({ from }: { from: number }): JSX.Element {
  const box = useTurning((yaw) => -yaw - Math.PI / 2);
  return (
    <div class="hud-hurt" ref={box}>
      <HurtArc from={from} />
    </div>
  );
}

function Facing(): JSX.Element {
  return <div class="hud-facing" ref={useTurning((yaw) => yaw)} />;
}

/** A ref for an element that is rotated after every draw, by the camera's yaw. */
function useTurning(angleAt: (yaw: number) => number): RefObject<HTMLDivElement | null> {
  const { camera } = useScene().renderer;
  const box = useRef<HTMLDivElement>(null);
  useMover(() => {
    if (box.current) box.current.style.rotate = `${angleAt(camera.yaw).toFixed(2)}rad`;
  });
  return box;
}
