// Where the turret has got to. It trails the player's aim, and fills as the next shell is loaded.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { drivenVehicle } from '../../../game/driving';
import { followedBody, readReload } from '../../../game/readings';
import { hasArrived } from '../../input/driving';
import { Pinned, type Place } from '../Pinned';
import { Ring } from '../Ring';
import { drawnBody, overFloor, type Scene, useMover, useReading, useScene } from '../scene';
import './driving.css';

/** Tiles from the turret: from above at the least and with no aim to go by, and from the hatch. */
const OUT = { least: 3, unaimed: 6, hatch: 20 };
const TICKS = 'M-27 0h9M27 0h-9M0-27v9M0 27v-9M0 0h.01';

function placeOfSight(scene: Scene): Place | undefined {
  const { frame } = scene.shown.peek();
  const [row, vehicle] = [followedBody(frame), drivenVehicle(frame, scene.catalog)];
  const body = drawnBody(scene, row?.id);
  if (!row || !body || !vehicle) return undefined;
  if (vehicle.lobs) return overFloor(scene, { x: row.aimX, y: row.aimY }, 0);
  const { camera } = scene.renderer;
  const inside = camera.view === 'first';
  const reach = Math.max(OUT.least, Math.min(vehicle.range, scene.aim?.()?.reach ?? OUT.unaimed));
  const [from, out] = inside ? [camera, OUT.hatch] : [body, reach];
  return {
    x: from.x + Math.cos(body.yaw) * out,
    y: from.y + Math.sin(body.yaw) * out,
    top: from.z + (inside ? Math.tan(row.pitch) * out : scene.catalog.soldier.muzzle),
  };
}

export function Sight(): JSX.Element {
  const scene = useScene();
  const reload = useReading(readReload);
  const face = useRef<HTMLDivElement>(null);
  useMover(() => {
    const [own, aim] = [followedBody(scene.shown.peek().frame), scene.aim?.()];
    face.current?.toggleAttribute('data-arrived', !own || !aim || hasArrived(own, aim.yaw));
  });
  return (
    <Pinned class="hud-sight" locate={() => placeOfSight(scene)}>
      <div data-loaded={reload === null} ref={face}>
        {reload !== null && <Ring value={reload} paint="var(--yellow)" />}
        <svg viewBox="-30 -30 60 60" aria-hidden="true">
          {['is-edge', 'is-line'].map((coat) => (
            <g key={coat} class={coat}>
              {reload === null && <circle r="18" />}
              <path d={TICKS} />
            </g>
          ))}
        </svg>
      </div>
    </Pinned>
  );
}
