// What armies add to a soldier's minimap: the fog, buildings and units, the front, and the places
// to come back at.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readFall } from '../../../game/readings';
import { type Census, kindsOf, takeCensus } from '../../command/census';
import { CommandIcon } from '../../command/hud/icons';
import { GroundPainter, paintArmies } from '../../command/hud/plan';
import { MapDot } from '../MapDot';
import { MapLayer, REPAINT } from '../MapLayer';
import { useReading, useScene } from '../scene';
import { frontOf } from './front';

const NONE: ReadonlySet<number> = new Set();

export function ArmyMap(): JSX.Element {
  const { catalog, match, shown } = useScene();
  const kinds = useMemo(() => kindsOf(catalog), [catalog]);
  const ground = useMemo(() => new GroundPainter(match.arena), [match]);
  // With no seat, nobody's army is an ally's, and each is in its team's own paint.
  const census = (): Census => takeCensus({ frame: shown.peek().frame, ownSeat: null }, kinds);
  const front = useReading((frame) => frontOf(frame, catalog));
  const returns = useReading((frame) => (readFall(frame) ? frame.returns : []));
  return (
    <>
      <MapLayer every={REPAINT.ground} paint={(pen) => ground.paint(pen, census())} />
      <MapLayer every={REPAINT.armies} paint={(pen) => paintArmies(pen, census(), NONE)} />
      {front && (
        <MapDot class="is-front" locate={() => front}>
          <b>
            <CommandIcon name="attack" />
          </b>
        </MapDot>
      )}
      {returns.map((place, at) => (
        <MapDot
          key={place.body}
          class={`is-return ${place.chosen ? 'is-chosen' : ''}`}
          locate={() => place}
        >
          <b>{at + 1}</b>
        </MapDot>
      ))}
    </>
  );
}
