// The commander's soldiers, each with its health, what it is doing, and a button for its request.

import type { JSX } from 'preact';
import { Icon } from '../../../../ui/Icon';
import { paintStyle } from '../../../art/colours';
import { WeaponIcon } from '../../../art/WeaponIcon';
import { teamChoices } from '../../../hud/arms/team';
import { askingText } from '../../soldierSlots';
import { type Soldier, soldierOf, soldierRows } from '../../soldiers';
import { useCensus, useDesk } from '../context';

/** `onPick` is called when a soldier is chosen, whose mark needs the battlefield clear. */
export function Roster({ onPick }: { onPick(): void }): JSX.Element {
  const { commander } = useDesk();
  const soldiers = useCensus((census) =>
    soldierRows(census).map((row) => soldierOf(census.frame, row)),
  );
  const leave = useCensus(({ frame }) =>
    teamChoices(frame).find(({ verb }) => verb === 'leaveChair'),
  );
  return (
    <section class="command-players command-roster plate" aria-label="Soldiers" data-role="playing">
      <ul>
        {soldiers.map((soldier) => (
          <Row key={soldier.seat} {...soldier} onPick={onPick} />
        ))}
      </ul>
      {soldiers.length === 0 && <p class="command-prose">You have no soldiers.</p>}
      {leave && (
        <button
          type="button"
          class="command-leave"
          title={leave.refusal || leave.detail}
          aria-disabled={leave.refusal !== ''}
          onClick={() => commander.decide(leave)}
        >
          <Icon name={leave.icon} /> {leave.name}
        </button>
      )}
    </section>
  );
}

function Row(props: Soldier & { onPick(): void }): JSX.Element {
  const { seat, name, colour, health, fallen, doing, tin, onPick } = props;
  const { commander, picks, controls } = useDesk();
  const request = commander.requests.value.find((each) => each.seat === seat);
  const selected = useCensus(
    () => commander.selection.soldiers.value.some((body) => body.seat === seat),
    seat,
  );
  const pick = (): void => {
    picks.soldier(seat, controls.adding);
    if (!controls.adding) onPick();
  };
  return (
    <li data-fallen={fallen} style={paintStyle(colour)}>
      <button type="button" aria-pressed={selected} title={`Has ${tin} tin`} onClick={pick}>
        <bdi class="clipped">{name}</bdi>
        <small>{doing}</small>
        <span
          class="hud-bar"
          role="img"
          aria-label={`Health ${Math.round(health * 100)}%`}
          style={{ '--value': health }}
        />
      </button>
      {request && (
        <button
          type="button"
          class="command-grant"
          aria-label={askingText(request)}
          title={request.refusal || `${askingText(request)}: ${request.aid.tin} tin`}
          aria-disabled={request.refusal !== ''}
          onClick={() => commander.grant(seat)}
        >
          <WeaponIcon weapon={request.aid.id} />
        </button>
      )}
    </li>
  );
}
