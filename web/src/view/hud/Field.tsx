// Everything that hangs over the arena: name tags, locks, objectives, pings, damage dealt and taken.

import type { ComponentChildren, JSX } from 'preact';
import './Field.css';
import { readVitals } from '../../game/readings';
import { Lock } from './Lock';
import { Pinned, type Place, partWayUp } from './Pinned';
import { Objectives, Pings } from './Pins';
import { useReading, useScene } from './scene';
import { Machines, Tags } from './Tags';
import { Warnings } from './Warnings';

/** `objectives` stands in for the usual pins. */
export function Field({ objectives }: { objectives?: ComponentChildren }): JSX.Element {
  return (
    <div class="hud-field" ref={useScene().rim.field} aria-hidden="true">
      <Hurts />
      <Warnings />
      <Machines />
      <Lock />
      <Tags />
      {objectives ?? <Objectives />}
      <Pings />
      <Hits />
    </div>
  );
}

/** A number bounces in once, counts up in place, and starts to fade afresh with each hit. */
function Hits(): JSX.Element[] {
  return useScene().news.hits.items.value.map(({ key, x, y, z, amount, head, facing, glanced }) => (
    <Pinned key={key} class="hud-hit" locate={() => ({ x, y, top: z })}>
      <b
        class={head || facing === 'rear' ? 'is-head' : ''}
        data-facing={glanced ? 'glanced' : facing}
      >
        <span key={amount} class="outlined">
          {(amount > 0 || !glanced) && Math.round(amount)}
          {facing && <small>{glanced ? 'Glanced off' : facing}</small>}
        </span>
      </b>
    </Pinned>
  ));
}

/** Arcs around the followed soldier that face whoever hit it, and an edge when it is low or alight. */
function Hurts(): JSX.Element {
  const scene = useScene();
  const low = useReading((frame) => readVitals(frame)?.low);
  const burning = useReading((frame) => readVitals(frame)?.burning);
  // In first person the visor has the arcs.
  const hurts = scene.visor.value ? [] : scene.news.hurts.items.value;
  const locate = (): Place | undefined => {
    const { seat } = scene.shown.peek().frame.status;
    const body = scene.renderer.bodies.find((each) => each.seat === seat);
    return body && { x: body.x, y: body.y, top: partWayUp(body, 1 / 3) };
  };
  return (
    <>
      {(low || burning) && <div class={`hud-peril ${burning ? 'is-burning' : ''}`} />}
      {hurts.map(({ key, from }) => (
        <Pinned key={key} class="hud-hurt" locate={locate}>
          <HurtArc from={from} />
        </Pinned>
      ))}
    </>
  );
}

export function HurtArc({ from }: { from: number }): JSX.Element {
  return (
    <svg viewBox="-50 -50 100 100" style={{ rotate: `${from}rad` }} aria-hidden="true">
      <path d="M33-23Q40-15 42-6l7 6-7 6Q40 15 33 23q6-23 0-46z" />
    </svg>
  );
}
