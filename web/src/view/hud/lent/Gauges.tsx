// A driven unit's portrait, and the plate that stands where a soldier's gun does.

import type { Catalog, Frame, TaskKind } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { lentUnit } from '../../../game/lent';
import { followedBody, gauge, readReload } from '../../../game/readings';
import { KindPortrait } from '../../art/KindPortrait';
import { useReading, useScene } from '../scene';
import './lent.css';

export function Face({ colour }: { colour: number }): JSX.Element {
  const { catalog } = useScene();
  const look = useReading((frame) => lentUnit(frame, catalog)?.kind.look);
  return <span class="hud-face">{look && <KindPortrait kind={{ look }} colour={colour} />}</span>;
}

interface Bar {
  topic: 'attack' | 'energy' | 'load';
  label: string;
  /** From 0 to 1. */
  value: number;
  /** How full it must be to be of use. */
  notch?: number;
}

function readBars(frame: Frame): Bar[] {
  const [[unit], body] = [frame.lent, followedBody(frame)];
  if (!unit || !body) return [];
  const { reach, least, melee, energy, takes = 0, holds = 1, load, carries } = unit;
  const busy = body.act === 'rising' || body.act === 'working' ? gauge(body.progress) : null;
  const range = `Range ${least > 0 ? `${Math.round(least)} to ` : ''}${Math.floor(reach)}`;
  const bars: Bar[] = [];
  if (carries > 0) {
    const label = load > 0 ? `${load} ${body.load}` : busy === null ? 'No load' : 'Working';
    bars.push({ topic: 'load', label, value: busy ?? load / carries });
  } else if (reach > 0) {
    const value = busy ?? readReload(frame) ?? 1;
    bars.push({ topic: 'attack', label: melee ? 'Melee' : range, value });
  }
  if (energy !== undefined) {
    const [value, notch] = [gauge(energy / holds), takes / holds];
    bars.push({ topic: 'energy', label: `Energy ${energy}`, value, notch });
  }
  return bars;
}

const RESUMES: Partial<Record<TaskKind, string>> = {
  move: 'marches',
  attack: 'attacks',
  patrol: 'patrols',
  hold: 'holds',
  follow: 'follows',
  gather: 'gathers',
  build: 'builds',
  cast: 'casts',
};

/** What it is called, and what it does once it is given back. */
function readTitle(frame: Frame, catalog: Catalog): { name?: string; after?: string } {
  const task = frame.lent[0]?.resumes;
  return { name: lentUnit(frame, catalog)?.kind.name, after: task && RESUMES[task] };
}

export function Gauges(): JSX.Element {
  const { catalog, rim } = useScene();
  const { name, after } = useReading((frame) => readTitle(frame, catalog));
  return (
    <section class="hud-unit plate" aria-label="Unit" ref={rim.cover}>
      <b>
        {name} {after && <i>{after} when given back</i>}
      </b>
      {useReading(readBars).map(({ topic, label, value, notch }) => (
        <p key={topic} class={`is-${topic}`}>
          <small>{label}</small>
          <span class="hud-bar" style={{ '--value': value, '--notch': notch }} />
        </p>
      ))}
    </section>
  );
}
