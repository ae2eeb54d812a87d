// Lets a fallen soldier choose the building to come back at, by a tap or with the ability's button.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { followedSoldier } from '../../../game/readings';
import { liveBindings } from '../../../game/settings/view';
import { KindPortrait } from '../../art/KindPortrait';
import { distance } from '../../command/census';
import { device } from '../../input/device';
import { hintFor } from '../../input/labels';
import { markerOf } from '../markers';
import { useCalm, useStepping } from '../nextLife';
import { pressedOnLanding } from '../pressing';
import { useReading, useScene } from '../scene';
import { frontOf } from './front';
import { useSend } from './useSend';

interface Return {
  /** The building's body. */
  id: number;
  name: string;
  look: string;
  chosen: boolean;
  /** How far it is from where the soldier is wanted, in words. */
  away: string;
}

function readReturns(frame: Frame, catalog: Catalog): Return[] {
  const marked = followedSoldier(frame)?.mark;
  const mark = marked === undefined ? undefined : markerOf(frame, marked);
  const goal = mark ?? frontOf(frame, catalog);
  return frame.returns.map((row) => ({
    id: row.body,
    name: catalog.kinds[row.kind]?.name ?? '',
    look: catalog.kinds[row.kind]?.look ?? '',
    chosen: row.chosen,
    away: goal
      ? `${Math.round(distance(row, goal))} tiles from the ${mark ? 'mark' : 'front'}`
      : '',
  }));
}

export function Returns(): JSX.Element | null {
  const { catalog } = useScene();
  const returns = useReading((frame) => readReturns(frame, catalog));
  const chosen = returns.find((each) => each.chosen);
  return useCalm() && chosen ? <Strip returns={returns} chosen={chosen} /> : null;
}

function Strip({ returns, chosen }: { returns: Return[]; chosen: Return }): JSX.Element {
  const send = useSend();
  const colour = useReading((frame) => followedSoldier(frame)?.colour ?? 0);
  const key = returns.length > 1 && hintFor(liveBindings.value, 'ability', device.value);
  const choose = (id: number): void => send({ returnAt: id });
  useStepping(returns, () => chosen, choose);
  return (
    <section class="hud-returns plate" aria-label="Come back at">
      <p>
        <small>Come back at {key && <kbd>{key}</kbd>}</small>
        <span aria-live="polite">{chosen.name}</span>
        <small>{chosen.away}</small>
      </p>
      <div>
        {returns.map((place, at) => (
          <button
            type="button"
            key={place.id}
            aria-label={`${place.name} ${at + 1}`}
            aria-pressed={place.chosen}
            {...pressedOnLanding(() => choose(place.id))}
          >
            <KindPortrait kind={place} colour={colour} />
            <b>{at + 1}</b>
          </button>
        ))}
      </div>
    </section>
  );
}
