// What to do next, in one line, and the hints of a first match in the chair.

import type { JSX } from 'preact';
import { Icon } from '../../../../ui/Icon';
import { FirstHints } from '../../../hud/FirstHints';
import { device } from '../../../input/device';
import { firstHints } from '../../firstHints';
import { type NextStep, nextStep } from '../../nextStep';
import { useCensus, useDesk } from '../context';
import { WithKeys } from '../Lesson';

export function useNextStep(): NextStep | undefined {
  const { card } = useDesk().commander;
  return useCensus((census) => nextStep(census, card.value, device.value));
}

export function NextLine({ text }: NextStep): JSX.Element {
  return (
    <p class="hud-pill is-next">
      <Icon name="flag" />
      <span>
        <WithKeys text={text} />
      </span>
    </p>
  );
}

export function ChairHints(): JSX.Element {
  const { requests, card } = useDesk().commander;
  const hints = useCensus(() =>
    firstHints(device.value, {
      asked: requests.value.length > 0,
      hasUnit: !card.value.control.locked,
    }),
  );
  return (
    <FirstHints hints={hints.map(({ id, text }) => ({ id, text: <WithKeys text={text} /> }))} />
  );
}
