// The followed vehicle as a plan: its hull, its turret, and the plate that was last struck.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { drivenVehicle } from '../../../game/driving';
import { followedBody } from '../../../game/readings';
import { paintStyle } from '../../art/colours';
import type { Blow } from '../news';
import { useMover, useReading, useScene } from '../scene';
import './driving.css';

/** The plan is drawn heading east. */
const PLATES = {
  front: 'M17-13q9 13 0 26',
  rear: 'M-17-13q-9 13 0 26',
  left: 'M-13-17q13-8 26 0',
  right: 'M-13 17q13 8 26 0',
};

function plateOf({ facing, from }: Blow): keyof typeof PLATES {
  if (facing !== 'side') return facing;
  return Math.sin(from) > 0 ? 'right' : 'left';
}

export function Hull({ colour }: { colour: number }): JSX.Element {
  const { catalog, news, renderer, shown } = useScene();
  const vehicle = useReading((frame) => drivenVehicle(frame, catalog));
  const hull = useRef<SVGSVGElement>(null);
  const turret = useRef<SVGSVGElement>(null);
  useMover(() => {
    const own = followedBody(shown.peek().frame);
    if (!own) return;
    // From the hatch, up is the way that the player looks.
    const { view, yaw } = renderer.camera;
    const north = view === 'above' ? 0 : -yaw - Math.PI / 2;
    if (hull.current) hull.current.style.rotate = `${(own.hull + north).toFixed(2)}rad`;
    if (turret.current) turret.current.style.rotate = `${(own.yaw + north).toFixed(2)}rad`;
  });
  return (
    <span class="hud-hull" role="img" aria-label={vehicle?.name} style={paintStyle(colour)}>
      <svg viewBox="-28 -28 56 56" ref={hull} aria-hidden="true">
        <path class="is-tracks" d="M-13-11H11M-13 11H11" />
        <path class="is-body" d="M-13-9H9l7 9-7 9h-22z" />
        {news.blows.items.value.map((blow) => (
          <path
            key={blow.key}
            class={`is-struck is-${blow.glanced ? 'glanced' : blow.facing}`}
            d={PLATES[plateOf(blow)]}
          />
        ))}
      </svg>
      {vehicle?.gun !== undefined && (
        <svg viewBox="-28 -28 56 56" ref={turret} aria-hidden="true">
          <path class="is-turret" d="M4.5-2H22v4H4.5a5.5 5.5 0 1 1 0-4z" />
        </svg>
      )}
    </span>
  );
}
