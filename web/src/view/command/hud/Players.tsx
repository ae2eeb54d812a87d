// Who is in the match. A player also gets the buttons for an ally here, and someone who watches
// gets each side's figures, and presses a side for its fog, or a soldier for its eyes.

import { useSignal, useSignalEffect } from '@preact/signals';
import type { SeatRow } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { CommandAction } from '../../../game/settings/commandBindings';
import { READABLE } from '../../../ui/focus';
import { Icon } from '../../../ui/Icon';
import { Name } from '../../hud/Name';
import { useScene } from '../../hud/scene';
import { device } from '../../input/device';
import type { Census } from '../census';
import { Reading, SlotButton } from './Card';
import { FollowContext, useCensus, useDesk } from './context';
import { holdingsOf, Purse } from './Resources';
import { SideFigures } from './SideFigures';

type Player = Pick<SeatRow, 'seat' | 'name' | 'colour' | 'faction' | 'out' | 'commands'> & {
  standing: 'You' | 'Ally' | undefined;
  followed: boolean;
};

/** By team, with the viewer's first, and each commander before the soldiers. */
function playersOf({ frame, seat: viewer }: Census): Player[] {
  const rank = ({ team }: SeatRow): number => (team === viewer?.team ? -1 : team);
  return frame.seats
    .toSorted(
      (a, b) => rank(a) - rank(b) || Number(b.commands) - Number(a.commands) || a.seat - b.seat,
    )
    .map(({ seat, name, team, colour, faction, out, commands }) => ({
      ...{ seat, name, colour, faction, out, commands },
      standing: seat === viewer?.seat ? 'You' : team === viewer?.team ? 'Ally' : undefined,
      followed: seat === frame.status.seat,
    }));
}

/** `onAim` is called when a ping is taken in hand, which needs the battlefield clear. */
export function Players({ onAim }: { onAim(): void }): JSX.Element {
  const players = useCensus(playersOf);
  const role = useCensus(({ seat, commands }) =>
    commands ? 'playing' : seat ? 'out' : 'watching',
  );
  return (
    <section class="command-players plate" aria-label="Players" data-role={role}>
      <ul {...(role === 'out' && READABLE)}>
        {players.map((player) => (
          <li key={player.seat} data-out={player.out} data-commands={player.commands}>
            {role === 'watching' ? <FogButton {...player} /> : <Heading {...player} />}
            {role === 'playing' && player.standing === 'Ally' && !player.out && (
              <AllyPurse seat={player.seat} />
            )}
            {role !== 'playing' && !player.out && <SideFigures seat={player.seat} />}
          </li>
        ))}
      </ul>
      <TeamButtons onAim={onAim} />
    </section>
  );
}

function Heading({ name, colour, faction, out, commands, standing }: Player): JSX.Element {
  const { factions } = useScene().catalog;
  const tag = out ? 'Out' : standing;
  return (
    <span class="command-player">
      <Name name={name} colour={colour} />
      <small>{commands ? factions[faction ?? -1]?.name : 'Soldier'}</small>
      {tag && <b>{tag}</b>}
    </span>
  );
}

function FogButton(player: Player): JSX.Element {
  const follow = useContext(FollowContext);
  const { seat, followed } = player;
  return (
    <button type="button" aria-pressed={followed} onClick={() => follow(followed ? null : seat)}>
      <Heading {...player} />
      <Icon name="eye" />
    </button>
  );
}

function AllyPurse({ seat }: { seat: number }): JSX.Element | undefined {
  const holdings = useCensus(({ frame }) => {
    const army = frame.armies.find((row) => row.seat === seat);
    return army && holdingsOf(army);
  });
  return holdings && <Purse {...holdings} />;
}

function TeamButtons({ onAim }: { onAim(): void }): JSX.Element | null {
  const { card, aiming, census } = useDesk().commander;
  const read = useSignal<CommandAction | null>(null);
  useSignalEffect(() => void (aiming.value?.verb === 'ping' && onAim()));
  const { team } = card.value;
  // A commander's gamepad has these in its ring of orders.
  if (team.length === 0 || (device.value === 'gamepad' && census.peek().commands)) return null;
  return (
    <div class="command-team" role="toolbar" aria-label="Ally">
      {team.map((slot) => (
        <SlotButton key={slot.action} slot={slot} read={read} hinted={false} />
      ))}
      <Reading read={read} />
    </div>
  );
}
