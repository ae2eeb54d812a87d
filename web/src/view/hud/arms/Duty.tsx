// The line under the clock that says what to do next, and what the soldier has under way.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { followedSoldier } from '../../../game/readings';
import { liveBindings } from '../../../game/settings/view';
import { Icon, type IconName } from '../../../ui/Icon';
import { device } from '../../input/device';
import { hintFor } from '../../input/labels';
import { useReading, useScene } from '../scene';
import { frontOf } from './front';
import { nextStep } from './nextStep';
import { teamChoices } from './team';

export function Duty(): JSX.Element | null {
  const { catalog, rim } = useScene();
  const step = useReading((frame) => nextStep(frame, catalog, frontOf(frame, catalog)));
  const playing = useReading((_, { ownSeat }) => ownSeat !== null);
  if (!step) return null;
  const { icon, text, tiles, pay, action } = step;
  const key = playing && action && hintFor(liveBindings.value, action, device.value);
  return (
    <p key={text} class="hud-duty plate" data-ordered={pay !== undefined} ref={rim.cover}>
      <Icon name={icon} />
      {/* Only the words are announced: the distance changes at every step. */}
      <span role="status" aria-label="Next step">
        {text}
      </span>
      {tiles && <small>{tiles} tiles</small>}
      {pay && (
        <small class="hud-pay" data-earning={pay.earning}>
          <i class="hud-coin" /> +{pay.tin} a minute
        </small>
      )}
      {key && <kbd>{key}</kbd>}
    </p>
  );
}

interface Affair {
  icon: IconName;
  text: string;
  urgent?: boolean;
}

function readAffairs(frame: Frame, { aids, kinds }: Catalog): Affair[] {
  const { squad = 0, mostSquad, request, helps } = followedSoldier(frame) ?? {};
  const asked = aids[request ?? -1]?.name.toLowerCase();
  const site = helps === undefined ? undefined : frame.bodies.find(({ id }) => id === helps);
  const helped = kinds[site?.kind ?? -1]?.name.toLowerCase();
  const affairs: Affair[] = teamChoices(frame)
    .filter(({ tally }) => tally)
    .map(({ icon, name, tally, voted }) => ({ icon, text: `${name}? ${tally}`, urgent: !voted }));
  if (squad > 0) affairs.push({ icon: 'friends', text: `Squad ${squad} of ${mostSquad}` });
  if (asked) affairs.push({ icon: 'clock', text: `Asked for ${asked}` });
  if (helped) affairs.push({ icon: 'spanner', text: `Speeding up the ${helped}` });
  return affairs;
}

/** An open vote, the squad, a request and the building that is being helped with. */
export function Affairs(): JSX.Element[] {
  const { catalog } = useScene();
  return useReading((frame) => readAffairs(frame, catalog)).map(({ icon, text, urgent }) => (
    <p key={icon} class={`hud-pill hud-affair ${urgent ? 'is-urgent' : ''}`}>
      <Icon name={icon} /> {text}
    </p>
  ));
}
