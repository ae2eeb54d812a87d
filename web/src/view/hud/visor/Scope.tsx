// The eyepiece of a scope, which closes round the picture as the gun comes up.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { followedBody } from '../../../game/readings';
import { EYEPIECE, eyepieceOpacity, SURROUND } from '../../art/eyepiece';
import { useMover, useScene } from '../scene';

const STOPS = SURROUND.map(([at, paint]) => `${paint} ${100 * at}%`);
const background = `radial-gradient(circle closest-side, ${STOPS.join()})`;

export function Scope(): JSX.Element {
  const { catalog, renderer, shown } = useScene();
  const box = useRef<HTMLDivElement>(null);
  useMover(() => {
    if (!box.current) return;
    const opacity = eyepieceOpacity(
      catalog,
      followedBody(shown.peek().frame),
      renderer.camera.sighting,
    );
    box.current.hidden = opacity === 0;
    box.current.style.opacity = opacity.toFixed(2);
  });
  return (
    <div class="hud-scope" style={{ background }} ref={box} hidden>
      <svg viewBox="-100 -100 200 200" fill="none" aria-hidden="true">
        {EYEPIECE.map(({ path, paint, width, dashes }) => (
          <path
            key={path + paint}
            d={path}
            stroke={paint}
            stroke-width={width}
            stroke-dasharray={dashes?.join()}
          />
        ))}
      </svg>
    </div>
  );
}
