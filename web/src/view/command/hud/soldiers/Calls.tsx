// What waits on the commander: the next request and any open vote, each answered in one press.

import type { JSX } from 'preact';
import { Icon } from '../../../../ui/Icon';
import { WeaponIcon } from '../../../art/WeaponIcon';
import { teamChoices } from '../../../hud/arms/team';
import { askingText } from '../../soldierSlots';
import { keyFor, useCensus, useDesk } from '../context';
import { Amount } from '../Price';

export function Calls(): JSX.Element {
  const { commander, tell } = useDesk();
  const [request, ...others] = commander.requests.value;
  const votes = useCensus(({ frame }) => teamChoices(frame).filter(({ tally }) => tally));
  const key = keyFor('answer');
  return (
    <div class="command-calls" role="status" aria-label="Requests and votes">
      {/* A vote is cast in the menu, where no stray tap can give up the match. */}
      {votes.map(({ verb, name, icon, tally }) => (
        <button key={verb} type="button" onClick={() => tell('pause')}>
          <span class="hud-pill is-urgent">
            <Icon name={icon} /> {name}? {tally} voted
          </span>
        </button>
      ))}
      {request && (
        <button
          type="button"
          aria-disabled={request.refusal !== ''}
          onClick={() => commander.grant(request.seat)}
        >
          <span class="hud-pill is-request">
            <WeaponIcon weapon={request.aid.id} /> {askingText(request)}
            <Amount of="tin" text={request.aid.tin} />
            {key && <kbd>{key}</kbd>}
            {others.length > 0 && <small>+{others.length}</small>}
          </span>
        </button>
      )}
    </div>
  );
}
