// The team's tin, a card for each thing that it buys, and where the one in hand would go.

import type { BuildRow } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { seatOf } from '../../../game/readings';
import { liveBindings } from '../../../game/settings/view';
import { Icon } from '../../../ui/Icon';
import { KindPortrait } from '../../art/KindPortrait';
import { device } from '../../input/device';
import { hintFor } from '../../input/labels';
import { pressedOnLanding } from '../pressing';
import { useClaim, useReading, useScene } from '../scene';
import { Builder } from './builder';
import { Site } from './Site';
import './front.css';

function useBuilder(): Builder {
  const { catalog, shown, onCommand } = useScene();
  const builder = useMemo(() => new Builder(catalog, () => shown.peek().frame, onCommand), [shown]);
  useClaim((action) => {
    if (action === 'build') builder.takeNext();
    // A thumb cannot aim without firing, so by touch the card builds.
    else if (action === 'fire' && builder.site && device.peek() !== 'touch') builder.build();
    else return false;
    return true;
  });
  return builder;
}

export function Shop(): JSX.Element {
  const { rim } = useScene();
  const builder = useBuilder();
  const purse = useReading(({ status }) => status.tin ?? 0);
  const wares = useReading(({ builds, status }, { ownSeat }) =>
    ownSeat === null || status.phase === 'over'
      ? []
      : builds.map(({ kind, tin }) => ({ kind, tin })),
  );
  const open = wares.length > 0;
  // The next life starts with a gun in hand.
  useLayoutEffect(() => builder.drop(), [open]);
  const holding = builder.inHand.value !== null;
  const key = hintFor(liveBindings.value, 'build', device.value);
  return (
    <>
      {holding && <Site builder={builder} />}
      <section class="hud-shop" aria-label="Build" ref={rim.cover}>
        <p class="hud-pill hud-purse">
          <i class="hud-coin" /> <b>{purse}</b> tin {open && key && <kbd>{key}</kbd>}
        </p>
        {wares.map((ware) => (
          <Card key={ware.kind} {...ware} short={purse < ware.tin} builder={builder} />
        ))}
        {holding && (
          <button
            type="button"
            class="hud-put-away plate"
            aria-label="Put away"
            {...pressedOnLanding(() => builder.drop())}
          >
            <Icon name="plus" />
          </button>
        )}
      </section>
    </>
  );
}

type CardProps = Pick<BuildRow, 'kind' | 'tin'> & { short: boolean; builder: Builder };

function Card({ kind, tin, short, builder }: CardProps): JSX.Element | null {
  const info = useScene().catalog.kinds[kind];
  const colour = useReading((frame) => seatOf(frame, frame.status.seat)?.colour ?? 0);
  const held = builder.inHand.value === kind;
  if (!info) return null;
  return (
    <button
      type="button"
      class="hud-ware plate"
      aria-label={`${info.name}, ${tin} tin`}
      aria-pressed={held}
      data-short={short}
      {...pressedOnLanding(() => builder.choose(kind))}
    >
      <span class="hud-ware-picture">
        <KindPortrait kind={info} colour={colour} />
      </span>
      <b>{held && !short ? 'Build' : tin}</b>
    </button>
  );
}
