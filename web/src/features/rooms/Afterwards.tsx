// A room's buttons on the results. The host's Rematch starts one, and a guest's asks for it.

import type { JSX } from 'preact';
import type { Onward } from '../../game/coop/plans';
import type { MatchPlan } from '../../game/plan';
import { NewGameButton, OnwardButton } from '../../match/coop/StartButtons';
import { notify } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { SeatButton } from './lobby/YourPlace';
import { inPlay, memberOf, playersOf, whyNotStart } from './roster';
import type { RoomProps } from './visit';

interface AfterwardsProps extends RoomProps {
  onChat(): void;
  /** Where a run or the campaign can go on from here. */
  onward: Onward | undefined;
}

export function Afterwards({ visit, room, onChat, onward }: AfterwardsProps): JSX.Element {
  const me = memberOf(room, visit.me);
  const guests = playersOf(room).filter(({ id }) => id !== visit.host.value);
  const ready = guests.filter((guest) => guest.ready).length;
  const start = (plan: MatchPlan): void => {
    const hitch = whyNotStart(room);
    if (hitch) notify(hitch);
    else visit.start(plan);
  };
  const { catalog } = visit.client;
  const hosts = { catalog, company: 'together' as const, disabled: inPlay(room), onStart: start };
  return (
    <>
      {visit.hosting && onward && <OnwardButton {...hosts} {...onward} />}
      {visit.hosting ? (
        <NewGameButton
          {...hosts}
          plan={room.plan}
          label="Rematch"
          icon="rematch"
          primary={!onward}
        />
      ) : !me?.watching ? (
        <Button
          kind="primary"
          class="ready-button"
          autofocus
          aria-pressed={Boolean(me?.ready)}
          onClick={() => visit.wish({ ready: !me?.ready })}
        >
          <Icon name={me?.ready ? 'check' : 'rematch'} />
          Rematch
        </Button>
      ) : (
        <SeatButton visit={visit} room={room} />
      )}
      <Button onClick={() => visit.play.showLobby()}>
        <Icon name="friends" />
        Lobby
      </Button>
      <Button aria-label="Chat" onClick={onChat}>
        <Icon name="chat" />
      </Button>
      <p class="outlined rematch-votes" role="status">
        {guests.length > 0 && `${ready} of ${guests.length} ready for a rematch. `}
        {!visit.hosting && 'The host starts it.'}
      </p>
    </>
  );
}
