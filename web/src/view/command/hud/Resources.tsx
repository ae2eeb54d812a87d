// The purse and the clock along the top. Someone who watches gets the followed side's, if any.

import type { ArmyRow } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { Badge } from '../../art/Badge';
import { Clock } from '../../hud/ScoreBar';
import { useCensus } from './context';
import { Amount } from './Price';

/** Supply is marked when no more than this is left. */
const TIGHT = 1;

export type Holdings = Pick<ArmyRow, 'tin' | 'oil' | 'supply' | 'mostSupply'>;

export function holdingsOf({ tin, oil, supply, mostSupply }: Holdings): Holdings {
  return { tin, oil, supply, mostSupply };
}

export function Resources(): JSX.Element {
  const shown = useCensus(({ frame: { armies, status }, seat, commands }) => {
    const army = armies.find((row) => row.seat === status.seat);
    if (!army || seat?.out) return null;
    return { holdings: holdingsOf(army), colour: commands ? undefined : army.colour };
  });
  return (
    <section class="command-resources plate" aria-label="Resources">
      {shown?.colour !== undefined && <Badge colour={shown.colour} />}
      {shown && <Purse {...shown.holdings} />}
      <Clock />
    </section>
  );
}

export function Purse({ tin, oil, supply, mostSupply }: Holdings): JSX.Element {
  return (
    <span class="command-purse">
      <Amount of="tin" text={tin} />
      <Amount of="oil" text={oil} />
      <Amount of="supply" text={`${supply}/${mostSupply}`} short={mostSupply - supply <= TIGHT} />
    </span>
  );
}
