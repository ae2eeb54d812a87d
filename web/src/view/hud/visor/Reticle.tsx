// The crosshair: a small cross, between two brackets that stand where the next shot may stray.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { followedBody, gauge } from '../../../game/readings';
import { HitMarks } from '../Crosshair';
import { ReloadRing, Ring } from '../Ring';
import { useMover, useReading, useScene } from '../scene';

const CROSS = 'M0 0h.01M0-6v-5M0 6v5';
const BRACKET = 'M0 0h6';
const WIDE_BRACKET = 'M0-9q5 9 0 18';
/** The brackets come no closer than this many pixels, where they are the cross's own arms. */
const CLOSEST = 6;
/** From this half-angle, in radians, a cone is wide enough to be drawn as one. */
const WIDE = 0.06;

export function Reticle(): JSX.Element {
  const { renderer, shown } = useScene();
  const box = useRef<HTMLDivElement>(null);
  const last = useRef('');
  const wide = useReading((frame) => (followedBody(frame)?.spread ?? 0) > WIDE);
  const scoped = useReading((frame) => followedBody(frame)?.scoped);
  const charge = useReading((frame) => gauge(followedBody(frame)?.charge ?? 0));
  useMover(() => {
    const spread = followedBody(shown.peek().frame)?.spread ?? 0;
    const cone = `${Math.round(Math.max(CLOSEST, Math.tan(spread) * renderer.camera.focal))}px`;
    if (cone !== last.current) box.current?.style.setProperty('--cone', cone);
    last.current = cone;
  });
  const bracket = wide ? WIDE_BRACKET : BRACKET;
  return (
    <div class="hud-crosshair hud-reticle" data-scoped={scoped} ref={box}>
      <Stroke path={CROSS} class="is-cross" />
      <Stroke path={bracket} class="is-left" />
      <Stroke path={bracket} class="is-right" />
      <HitMarks />
      <ReloadRing />
      {charge > 0 && <Ring value={charge} paint="var(--cream)" />}
    </div>
  );
}

function Stroke({ path, class: name }: { path: string; class: string }): JSX.Element {
  return (
    <svg class={`hud-stroke ${name}`} viewBox="-16 -16 32 32" aria-hidden="true">
      <path d={path} stroke="var(--ink)" stroke-width="5" />
      <path d={path} stroke="#fff" stroke-width="2.4" />
    </svg>
  );
}
